import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz"] },
  js.configs.recommended,
  { files: ["assets/*/*.js"], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/browser/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
