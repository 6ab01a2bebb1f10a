import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["static/js/vendor/**", "**/node_modules/**"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, htmx: "readonly" } },
    rules: { eqeqeq: "error", "no-alert": "error", "no-var": "error", "prefer-const": "error" },
  },
];
