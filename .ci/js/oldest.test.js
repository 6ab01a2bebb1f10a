// The linters must refuse what once broke the oldest browsers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

async function cssFaults(code) {
  const { results } = await stylelint.lint({ code, configFile: ".ci/js/stylelint.config.js" });
  return results[0].warnings.map(({ text }) => text).join("\n");
}

const eslint = new ESLint({ overrideConfigFile: ".ci/js/eslint.config.js" });

async function scriptFaults(code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: "static/js/sample.js" });
  return messages.map(({ message }) => message).join("\n");
}

for (const [faults, code, fault] of [
  [cssFaults, "a { width: 1px; }", /^$/],
  [cssFaults, "a { --width: 100cqw; }", /cqw/],
  [cssFaults, "a:has(b) { width: 1px; }", /:has/],
  [cssFaults, "a { transform: scale(tan(atan2(1px, 2px))); }", /atan2/],
  [cssFaults, '@property --a { syntax: "*"; inherits: true; }', /@property/],
  [cssFaults, "@media (scripting: none) { a { width: 1px; } }", /scripting/],
  [cssFaults, "a { height: 100dvh; }", /dvh/],
  [cssFaults, "a { translate: 1px; }", /translate/],
  [cssFaults, "a { color: light-dark(red, blue); }", /light-dark/],
  [cssFaults, "a { b { width: 1px; } }", /nesting/],
  [scriptFaults, "document.body.replaceChildren();", /^$/],
  [scriptFaults, "AbortSignal.timeout(1);", /AbortSignal/],
  [scriptFaults, "structuredClone(1);", /structuredClone/],
  [scriptFaults, "[1].at(0);", /Array.prototype.at/],
  [scriptFaults, "/(?<=a)b/.test('');", /lookbehind/],
  [scriptFaults, "document.forms[0].requestSubmit();", /requestSubmit/],
  [scriptFaults, "document.body.firstChild.showModal();", /showModal/],
  [scriptFaults, "document.querySelector('a:has(b)');", /lacks/],
  [scriptFaults, "document.body.animate({ translate: ['0', '1px'] }, 1);", /lacks/],
]) {
  test(code, async () => assert.match(await faults(code), fault));
}
