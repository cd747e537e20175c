// Runs after KaTeX, in Duktape. It hands KaTeX's tree of boxes to the program as JSON.

// The one method of ES6 that KaTeX uses.
Array.prototype.fill = function (value) {
  for (var k = 0; k < this.length; ++k) this[k] = value;
  return this;
};

var typeset = (function () {
  // LaTeX has no \N or \R, so a preamble must be free to define what KaTeX has already.
  var builtIn = {
    "\\newcommand": "\\providecommand",
    "\\DeclareMathOperator": "\\def#1{\\operatorname{#2}}"
  };
  var preamble = "";
  var macros = builtIn;

  function copyOf(table) {
    var copy = {};
    for (var name in table) copy[name] = table[name];
    return copy;
  }

  function render(tex, isDisplayed, table) {
    // The commands that ask for trust are those that name a file or an address.
    return katex.__renderToHTMLTree(tex, {
      displayMode: isDisplayed, macros: table, globalGroup: true, strict: false, maxExpand: 2000,
      trust: function (context) { throw new Error(context.command + " is not available here"); }
    });
  }

  function plain(node) {
    var out = {classes: node.classes, style: node.style, text: node.text, italic: node.italic,
               height: node.height, depth: node.depth, attributes: node.attributes};
    if (node.pathName) out.path = / d=['"]([^'"]*)/.exec(node.toMarkup())[1];
    if (node.children) {
      out.children = [];
      for (var k = 0; k < node.children.length; ++k) out.children.push(plain(node.children[k]));
    }
    return out;
  }

  // In ASCII, since Duktape's own strings are not quite UTF-8.
  function toJson(value) {
    return JSON.stringify(value).replace(/[\u0080-\uffff]/g, function (unit) {
      return "\\u" + (0x10000 + unit.charCodeAt(0)).toString(16).slice(1);
    });
  }

  function messageOf(error) {
    // KaTeX underlines the place with combining marks, which few fonts draw well.
    return String(error.message).replace("KaTeX parse error: ", "").replace(/ at (position|end of input)[\s\S]*/, "");
  }

  return function (tex, isDisplayed, definitions) {
    var place = "in the macros: ";
    try {
      if (definitions !== preamble) {
        var optional = /newcommand\*?\s*\{?(\\\w+)\}?\s*\[\d\]\s*\[/.exec(definitions);
        if (optional) throw new Error(optional[1] + " has an optional argument, which KaTeX does not allow");
        var table = copyOf(builtIn);
        render(definitions, false, table);
        macros = table;
        preamble = definitions;
      }
      place = "";
      return toJson(plain(render(tex, isDisplayed, copyOf(macros))));
    } catch (error) {
      return toJson({error: place + messageOf(error)});
    }
  };
})();
