// The draft is the text field. This keeps its history for undo, and keeps it across a reload.
import { byId } from "../dom.js";
import { recall, remember } from "../storage.js";

const REMEMBERED = 300;

export const form = /** @type {HTMLFormElement} */ (byId("editor"));
export const field = /** @type {HTMLTextAreaElement} */ (byId("start"));
export const title = /** @type {HTMLInputElement} */ (byId("level-title"));

const [past, future] = /** @type {string[][]} */ ([[], []]);
/** The tab keeps a draft for each level that it has opened, and the browser keeps the latest of all. */
const key = `editor${location.search}`;

const keep = () => {
  const draft = { text: field.value, title: title.value };
  remember("sessionStorage", key, draft);
  remember("localStorage", "editor", draft);
};

/** @type {{text: string, title: string} | null} */
const latest = recall("localStorage", "editor");
const isGiven = form.hasAttribute("data-given");
const restored = (history.state?.draft && recall("sessionStorage", key)) || (isGiven ? null : latest);
if (restored) [field.value, title.value] = [restored.text, restored.title];
// A level that is opened takes the draft's place, and Undo brings the draft back.
else if (latest && latest.text !== field.value) past.push(latest.text);
// A reload must not send again the form that led here.
history.replaceState({ draft: true }, "", form.getAttribute("action") + location.search);
remember("sessionStorage", key, { text: field.value, title: title.value });

let shown = field.value;
/** Changes that name the same gesture are one step of undo. @type {unknown} */
let lastGesture = null;

function tell() {
  shown = field.value;
  byId("do-undo").setAttribute("aria-disabled", String(past.length === 0));
  byId("do-redo").setAttribute("aria-disabled", String(future.length === 0));
  form.dispatchEvent(new Event("draft"));
}

/** @param {() => void} listener */
export function onDraft(listener) {
  form.addEventListener("draft", listener);
  listener();
}

/**
 * @param {string} text
 * @param {unknown} [gesture]
 */
export function write(text, gesture = {}) {
  if (text === shown) return;
  if (gesture !== lastGesture && past.push(shown) > REMEMBERED) past.shift();
  [lastGesture, future.length] = [gesture, 0];
  if (field.value !== text) field.value = text;
  keep();
  tell();
}

/** @type {(from: string[], to: string[]) => void} */
function travel(from, to) {
  const text = from.pop();
  if (text === undefined) return;
  to.push(shown);
  [field.value, lastGesture] = [text, null];
  keep();
  tell();
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

field.addEventListener("input", () => write(field.value, field));
field.addEventListener("blur", () => lastGesture === field && (lastGesture = null));
title.addEventListener("input", keep);
tell();
