import js from "@eslint/js";
import globals from "globals";

// A television of 2021 runs Chromium 79, which has ES2019 and no more.
export default [
  js.configs.recommended,
  { languageOptions: { ecmaVersion: 2019, globals: globals.browser } },
  { files: ["**/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
