import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";
import { newMembers, oldest } from "./oldest.js";

// config is htmx's own, a browser that ignores inert is only plainer, and the scripts ask for share before they use it.
const harmless = ["config", "inert", "share"];
const tooNew = "Safari 15, Chrome 100 or Firefox 91 lacks it.";

export default [
  { ignores: ["**/node_modules/**"] },
  {
    ignores: ["static/js/vendor/**"],
    languageOptions: { globals: { ...globals.browser, htmx: "readonly" } },
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-alert": "error", "no-var": "error", "prefer-const": "error" },
  },
  // What follows holds the scripts to the oldest browsers. So does "lib" in tsconfig.json, for methods such as at.
  {
    files: ["static/js/**"],
    plugins: { compat, "es-x": esx },
    settings: { browsers: oldest },
    rules: {
      ...esx.configs["flat/restrict-to-es2021"].rules,
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      "es-x/no-class-static-fields": "off",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "compat/compat": "error",
    },
  },
  // htmx asks for this before it uses it.
  { files: ["static/js/vendor/**"], settings: { polyfills: ["Navigation", "navigation"] } },
  {
    files: ["static/js/**"],
    ignores: ["static/js/vendor/**"],
    rules: {
      "no-restricted-properties": ["error", ...newMembers.filter(({ property }) => !harmless.includes(property)).map((member) => ({ ...member, message: tooNew }))],
      "no-restricted-syntax": [
        "error",
        { selector: ":matches(Literal[value=/:(has\\(|focus-visible|modal|popover-open)/], TemplateElement[value.raw=/:(has\\(|focus-visible)/])", message: tooNew },
        { selector: "CallExpression[callee.property.name=animate] Property[key.name=/^(translate|scale|rotate|composite)$/]", message: tooNew },
        { selector: "MemberExpression[object.property.name=style][property.name=/^(translate|scale|rotate)$/]", message: tooNew },
      ],
    },
  },
];
