// The script of an exported web page. Every picture and every answer was computed by the program,
// so this only chooses what to show, and compares what is typed with the answer.

const { pieces, scenes } = JSON.parse(document.getElementById("lecture").textContent);
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

// A number is a pair of big integers: a numerator, and a denominator above zero.
const isBelow = ([a, b], [c, d]) => a * d < c * b;
const exactly = (text) => [...text.split("/"), "1"].slice(0, 2).map(BigInt);

// All that a person could mean. In some countries "1,234" is a little more than 1.
function decimalsIn(text) {
  const readings = [];
  const parts = /^(\d*)(?:[.,](\d*))?$/.exec(text);
  if (parts && /\d/.test(text)) {
    const [, whole, rest = ""] = parts;
    readings.push([BigInt(whole + rest), 10n ** BigInt(rest.length)]);
  }
  if (/^[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*$/.test(text)) readings.push([BigInt(text.replace(/\D/g, "")), 1n]);
  return readings;
}

function numbersIn(typed) {
  const text = typed.replace(/[−–]/g, "-").replace(/[⁄÷]/g, "/").replace(/\s+/g, " ").trim();
  const parts = /^[=≈]? ?([+-]?) ?([\d.,' ]*?[\d.,]) ?(?:\/ ?(\d*[1-9]\d*)|e([+-]?)(\d{1,3}))? ?(%?)$/i.exec(text);
  if (!parts) return [];
  const [, sign, above, below = "1", exponentSign, exponent = "0", percent] = parts;
  const scale = 10n ** BigInt(exponent);
  const [up, down] = exponentSign === "-" ? [1n, scale] : [scale, 1n];
  const readings = decimalsIn(above);
  const mixed = /^(\d+) (\d+)$/.exec(above);
  if (mixed && parts[3]) readings.push([BigInt(mixed[1]) * BigInt(below) + BigInt(mixed[2]), 1n]);
  return readings.map(([a, b]) => [(sign === "-" ? -a : a) * up, b * down * BigInt(below) * (percent ? 100n : 1n)]);
}

// Null if it is right, and otherwise a sentence of advice.
function faultIn(typed, key) {
  if (key.words) {
    const word = typed.toLowerCase().split(/[\s_.!-]+/).filter(Boolean).join("-");
    return key.words.includes(word) ? null : "That is not it. Try again.";
  }
  const numbers = numbersIn(typed);
  if (numbers.length === 0) return "Type a number such as 7, 2.5 or 3/4.";
  const isLow = (number) => isBelow(number, exactly(key.least));
  if (numbers.some((number) => !isLow(number) && !isBelow(exactly(key.most), number))) return null;
  return isLow(numbers[0]) ? "That is too low." : "That is too high.";
}

class Scene {
  #section;
  #data;
  #version;
  #place;
  #isOpen = false;
  #timer = 0;
  // What each part holds, so that words which have not changed keep their selection.
  #shown = new Map();

  constructor(section, data) {
    this.#section = section;
    this.#data = data;
    this.#version = data.versions[data.start];
    this.#place = this.#version.start;
    this.#on(".back", "click", () => this.#goTo(this.#place - 1));
    this.#on(".on", "click", () => this.#goTo(this.#place + 1));
    this.#on(".steps input", "input", (event) => this.#goTo(event.target.valueAsNumber));
    this.#on(".play", "click", () => this.#togglePlaying());
    this.#on(".range input", "input", (event) => this.#choose(event.target.valueAsNumber));
    this.#on(".enlarge", "click", (event) => {
      const picture = this.#find(".picture");
      const isLarge = section.classList.toggle("enlarged");
      const spare = picture.scrollWidth - picture.clientWidth;
      picture.scrollLeft = spare / 2;
      event.target.textContent = isLarge ? `${spare > 0 ? "Swipe to see the rest, or shrink" : "Shrink"} it` : "Enlarge";
    });
    this.#on(".show", "click", () => this.#giveAnswer());
    this.#on("form", "submit", (event) => {
      event.preventDefault();
      const fault = faultIn(event.target.elements[0].value, data.key);
      this.#judge(fault === null, fault);
    });
    for (const [index, option] of section.querySelectorAll("button.option").entries())
      option.addEventListener("click", () => this.#pick(option, index));
    this.#showControls();
  }

  #find(selector) {
    return this.#section.querySelector(selector);
  }

  #on(selector, type, listener) {
    this.#find(selector)?.addEventListener(type, listener);
  }

  get #isClosed() {
    return this.#version.closed !== null && !this.#isOpen;
  }

  get #last() {
    return Math.max(0, this.#version.frames.length - 1);
  }

  #fill(selector, html) {
    const part = this.#find(selector);
    if (part && this.#shown.get(selector) !== html) part.innerHTML = html;
    this.#shown.set(selector, html);
  }

  #show() {
    const frame = this.#isClosed ? this.#version.closed : this.#version.frames[this.#place];
    if (frame) {
      this.#fill(".picture svg", frame.drawing.map((piece) => pieces[piece]).join(""));
      this.#find(".picture svg")?.setAttribute("aria-label", pieces[frame.description]);
      this.#find(".picture svg")?.setAttribute("viewBox", frame.area);
      this.#fill("h2 > span", pieces[frame.title]);
      this.#fill(".text", pieces[frame.text]);
      this.#fill("figcaption", pieces[frame.commentary]);
    }
    if (this.#isOpen) {
      this.#fill(".reveal", pieces[this.#version.reveal]);
      this.#find(".reveal").hidden = pieces[this.#version.reveal] === "";
    }
    this.#showControls();
  }

  #showControls() {
    const { frames, value } = this.#version;
    const setSlider = (selector, place, words) => {
      const slider = this.#find(`${selector} input`);
      slider.value = place;
      slider.setAttribute("aria-valuetext", words);
      this.#find(`${selector} output`).textContent = words;
    };
    if (this.#find(".range")) setSlider(".range", this.#data.versions.indexOf(this.#version), value);
    if (!this.#find(".steps")) return;
    this.#find(".steps").hidden = this.#isClosed || this.#last === 0;
    if (this.#last === 0) return;
    this.#find(".steps input").max = this.#last;
    const number = (place) => frames[place].step - frames[0].step;
    setSlider(".steps", this.#place, `${number(this.#place)} of ${number(this.#last)}`);
    this.#find(".play").textContent = this.#timer ? "Pause" : "Play";
  }

  #goTo(place) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#place = Math.max(0, Math.min(place, this.#last));
    this.#show();
  }

  #playTo(end) {
    this.#timer = setInterval(() => {
      if (++this.#place >= end) this.#goTo(end);
      else this.#show();
    }, 1000 / this.#version.perSecond);
    this.#show();
  }

  #togglePlaying() {
    if (this.#timer) return this.#goTo(this.#place);
    this.#place = this.#place === this.#last ? 0 : this.#place + 1;
    return this.#place === this.#last ? this.#show() : this.#playTo(this.#last);
  }

  #choose(index) {
    const wasAtTheEnd = this.#last > 0 && this.#place === this.#last;
    this.#version = this.#data.versions[index];
    const usual = this.#isOpen ? this.#version.answer : this.#version.start;
    this.#goTo(wasAtTheEnd ? this.#last : usual);
  }

  #open() {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.#find(".show").hidden = true;
    const { answer, perSecond } = this.#version;
    const seconds = (answer - this.#place) / perSecond;
    const plays = seconds > 0 && seconds < 8 && !prefersStillness.matches;
    this.#goTo(plays ? this.#place : Math.max(answer, this.#place));
    if (plays) this.#playTo(answer);
  }

  #say(words, tone = "") {
    Object.assign(this.#find(".feedback"), { textContent: words, className: `feedback ${tone}` });
  }

  #judge(isRight, advice) {
    this.#say(isRight ? `That is right. ${this.#data.key.says ?? ""}`.trim() : advice, isRight ? "good" : "bad");
    if (isRight) this.#open();
  }

  #pick(option, index) {
    const right = this.#data.key?.option;
    for (const other of this.#section.querySelectorAll(".option")) other.classList.remove("picked", "wrong");
    if (right === undefined) return option.classList.add("picked");
    option.classList.add(index === right ? "right" : "wrong");
    return this.#judge(index === right, "That is not it. Try again.");
  }

  #giveAnswer() {
    const { option, says } = this.#data.key ?? {};
    this.#section.querySelectorAll(".option")[option]?.classList.add("right");
    if (option !== undefined) this.#say(`The answer is ${String.fromCharCode(65 + option)}.`);
    if (says) this.#say(says);
    this.#open();
    // The button has gone, so the keyboard carries on from the answer.
    this.#find(".reveal").focus({ preventScroll: true });
  }
}

for (const [index, section] of document.querySelectorAll("main > section").entries()) new Scene(section, scenes[index]);
