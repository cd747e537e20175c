// Exported web pages in Chromium, with real clicks and keys.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "triptych-web-"));
const browser = await chromium.launch({ executablePath: process.env.TRIPTYCH_BROWSER });
const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const desktop = { viewport: { width: 1280, height: 720 } };
let faults = [];
let files = 0;

afterEach(() => {
  const seen = faults;
  faults = [];
  assert.deepEqual(seen, []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const run = (...words) => execFileSync(process.env.TRIPTYCH_PROGRAM, words, { encoding: "utf8", stdio: "pipe" });

function saved(scenes, more = {}) {
  const path = join(folder, `${++files}.triptych`);
  writeFileSync(path, JSON.stringify({ format: 2, scenes, ...more }));
  return path;
}

function exported(lecture, ...options) {
  const path = join(folder, `${++files}.html`);
  run("export", lecture, "--out", path, ...options);
  return path;
}

// Any error of the script, and any wish for another file, fails the test.
async function open(path, device = desktop) {
  const page = await browser.newPage({ ...device, offline: true });
  const address = pathToFileURL(path).href;
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  await page.clock.install();
  await page.goto(address);
  return page;
}

const show = (scenes, ...options) => open(exported(saved(scenes), ...options));
const button = (page, name) => page.getByRole("button", { name, exact: true });
const picture = (page) => page.locator(".picture svg").innerHTML();
const feedback = (page) => page.locator(".feedback").textContent();

const walk = { page: "hex/walk", state: { board: { columns: 4, rows: 4, filled: true, seed: 1 } }, view: { step: 0 } };
const mean = { id: "mean", page: "three-player/states", task: { ask: "mean" }, reveal: "SECRET reason" };
const draw = { id: "draw", task: { choices: ["Yes", "No"], correct: 2, hints: ["Try it."] }, reveal: "SECRET proof" };

test("a figure steps by mouse and by keyboard, and plays to its end", async () => {
  const page = await show([walk]);
  const place = page.locator(".steps output");
  const start = await picture(page);
  await button(page, "One step on").click();
  assert.match(await place.textContent(), /^1 of \d+$/);
  assert.notEqual(await picture(page), start);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await picture(page), start);
  await button(page, "Play").click();
  assert.equal(await button(page, "Pause").count(), 1);
  await page.clock.runFor(60_000);
  assert.match(await place.textContent(), /^(\d+) of \1$/);
  assert.match(await page.getByRole("img").getAttribute("aria-label"), /leaves at the/);
});

test("a slider changes the figure and the facts that the text quotes", async () => {
  const page = await show([{
    text: "With {{players}} they win: {{winning}}.",
    page: "hats/diagram",
    state: { strategy: { kind: "chi3", players: 5 } },
    range: { control: "players", from: 3, to: 9 },
  }]);
  assert.equal(await page.locator(".text").innerText(), "With 5 they win: no.");
  await page.getByRole("slider", { name: "Players" }).press("ArrowRight");
  assert.equal(await page.locator(".text").innerText(), "With 6 they win: yes.");
  assert.match(await picture(page), />P6</);
});

test("an answer waits for its click", async () => {
  const page = await show([{ ...walk, view: { answers_hidden: true, step: "last" }, text: "It is {{winner}}.", reveal: "So there." }]);
  assert.doesNotMatch(await page.locator("main").innerText(), /So there|black|white/);
  await button(page, "Show the answer").click();
  assert.match(await page.locator("main").innerText(), /It is (black|white)\.[^]*So there/);
});

test("a choice checks itself", async () => {
  const page = await show([draw]);
  await page.getByRole("button", { name: "Yes" }).click();
  assert.equal(await feedback(page), "That is not it. Try again.");
  assert.equal(await page.locator(".reveal").isVisible(), false);
  await page.getByRole("button", { name: "No" }).press("Enter");
  assert.equal(await feedback(page), "That is right.");
  assert.equal(await page.locator(".reveal").innerText(), "SECRET proof");
});

test("typed answers are judged as the marker judges them", async () => {
  const typed = ["62/5", "124 / 10", "12.4", "12,4", " = 12.40", "12 2/5", "1240%", "1.24e1", "124E-1", "12.4000000000000001", "1.24e2", "12", "-12.4", "1,240", "1/0", "twelve"];
  const lecture = saved([mean]);
  const handedIn = typed.map((answer, k) => saved([{ ...mean, response: { answer } }], { student: `Student ${k}` }));
  const { students } = JSON.parse(run("mark", lecture, ...handedIn, "--json"));
  const page = await open(exported(lecture));
  const accepted = [];
  for (const [k, answer] of typed.entries()) {
    await page.getByRole("textbox").fill(answer);
    await page.keyboard.press("Enter");
    const isRight = (await feedback(page)).startsWith("That is right.");
    assert.equal(isRight, students.find(({ student }) => student === `Student ${k}`).total === 1, answer);
    if (isRight) accepted.push(answer);
  }
  assert.deepEqual(accepted, typed.slice(0, 9));
});

test("homework has no answer anywhere in its file", async () => {
  const lecture = saved([{ ...mean, notes: "SECRET note" }, draw]);
  const copy = join(folder, "copy.triptych");
  run("assign", lecture, "--out", copy);
  assert.match(readFileSync(exported(lecture), "utf8"), /62\/5[^]*SECRET reason|SECRET reason[^]*62\/5/);
  for (const path of [exported(copy), exported(copy, "--answers", "shown"), exported(lecture, "--answers", "hidden")]) {
    assert.doesNotMatch(readFileSync(path, "utf8"), /SECRET|62\/5|"option":|"least":/);
    const page = await open(path);
    assert.equal(await page.locator("button:not(.enlarge), form").count(), 0);
    await page.getByText("Hint").click();
    assert.equal(await page.getByText("Try it.").isVisible(), true);
  }
});

test("neither a neighbour nor a description gives a hidden answer away", () => {
  const quoting = { page: "three-player/states", text: "It lasts {{mean}} games.", shows: ["verdict"] };
  const working = { page: "three-player/derivation", view: { step: "last" } };
  const hidden = (scenes) => readFileSync(exported(saved(scenes), "--answers", "hidden"), "utf8");
  assert.match(hidden([quoting, working]), /62\/5/);
  assert.doesNotMatch(hidden([mean, quoting, working]), /62\/5|57\/5/);
  assert.doesNotMatch(hidden([{ page: "three-player/states", task: { goal: { mean: 7 } } }]), /aria-label="[^"]*(62\/5|12\.4)/);
});

test("whatever the author typed stays text", async () => {
  const words = '</script><img src=x onerror="alert(1)"><!-- & \u2028 😀';
  const code = `\`${words}\``;
  const ink = [{ tool: "label", colour: "red", size: 20, points: [100, 600], on_figure: false, text: code }];
  const lecture = saved([{ ...walk, title: code, text: code, reveal: code, notes: words, ink }, { task: { choices: [code, "$x < y$"], correct: 1 } }], { title: words });
  const page = await open(exported(lecture, "--notes"), phone);
  await button(page, "Show the answer").first().click();
  assert.equal(await page.locator("img, script:not([type])").count(), 0);
  for (const part of ["h1", "h2", ".text", ".reveal", ".notes", ".option", ".picture"])
    assert.match(await page.locator(part).first().textContent(), /<\/script><img src=x/, part);
  assert.equal(await page.getByRole("math").getAttribute("aria-label"), "x < y");
});

for (const course of ["hats-lecture", "hex-lecture", "three-player-lecture"])
  test(`${course} is small, and all of it works on a phone`, async () => {
    const path = exported(course);
    assert.ok(statSync(path).size < 5_000_000);
    const page = await open(path, phone);
    const answers = page.locator(".show:visible");
    assert.ok((await answers.count()) >= 10);
    while ((await answers.count()) > 0) await answers.first().tap();
    for (const slider of await page.getByRole("slider").all()) if (await slider.isVisible()) await slider.press("End");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
    assert.equal(await page.locator(".picture svg:empty, .picture svg[aria-label='']").count(), 0);
  });
