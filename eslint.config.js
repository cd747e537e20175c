import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { files: ["resources/web/*.js"], languageOptions: { globals: globals.browser } },
  // Some of its functions run in the browser.
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // Duktape knows only ES5, and the program calls `typeset`.
    files: ["resources/typeset.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { katex: "readonly" } },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^typeset$" }] },
  },
];
