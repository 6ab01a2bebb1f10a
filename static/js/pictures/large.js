// Sends a photo's large copy after its small one, from whichever page is open by then. A picture serves without it, so every failure is quiet.
import { sleep } from "../dom.js";
import { newOnce } from "../once.js";
import { backoff, isPassing } from "../request.js";
import { recall, recallAll, remember } from "../storage.js";
import { shrink } from "./shrink.js";

const LONG_SIDE = 4096;
const RETRIES = 5;
/** In milliseconds: how long a photo waits in the browser, how long a page waits for it to be put there, and a crop for it to be sent. */
const [LIFETIME, KEEPING, CROPPING] = [24 * 3600_000, 500, 20_000];
/** A tab renews its claim on a photo this often, so that no other sends it too. */
const CLAIM = 2000;
/** How long after the last small photo a page that stays begins on the large ones. */
const LULL = 3000;
let lull = 0;

/**
 * It is in localStorage, where any page can see it at no cost.
 * @typedef {object} Note
 * @property {string} key the photo's in IndexedDB
 * @property {string} [picture] the small one's address, once that has arrived
 * @property {number} since
 * @property {number} [claimed]
 */

/** @typedef {{bytes: ArrayBuffer, scaled?: boolean}} Kept Safari keeps no Blob in a private window. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * Resolves once the change is committed, since leaving the page would undo it.
 * @param {(photos: IDBObjectStore) => IDBRequest} use
 */
async function inStore(use) {
  const opening = indexedDB.open("pintu");
  opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
  const database = await resultOf(opening);
  const change = database.transaction("photos", "readwrite");
  const request = use(change.objectStore("photos"));
  await new Promise((resolve, reject) => Object.assign(change, { oncomplete: resolve, onabort: reject })).finally(() => database.close());
  return request.result;
}

/** @param {Note} note */
const setNote = (note) => remember("localStorage", `large:${note.key}`, note);

/** @param {Note} note */
async function drop({ key }) {
  await inStore((photos) => photos.delete(key)).catch(() => {});
  remember("localStorage", `large:${key}`, null);
}

/**
 * Puts a photo aside while its small copy travels.
 * @param {Blob} file
 * @returns {(picture?: string) => Promise<unknown>} is told the small one's address, or that there is none
 */
export function keep(file) {
  const note = { key: newOnce(), since: Date.now() };
  if (!setNote(note)) return async () => {};
  const keeping = file.arrayBuffer().then((bytes) => inStore((photos) => photos.put({ bytes }, note.key))).catch(() => {});
  return async (picture) => {
    // Most pages are about to go on, which would cut it off, or to send another photo, which it would slow.
    clearTimeout(lull);
    lull = setTimeout(() => keeping.then(sendAll), LULL);
    return Promise.race([picture && setNote({ ...note, picture }) ? keeping : keeping.then(() => drop(note)), sleep(KEEPING)]);
  };
}

/** @param {Note} note */
async function send({ key, picture }) {
  /** @type {Kept | undefined} */
  const kept = await inStore((photos) => photos.get(key));
  if (!kept) return;
  const bytes = kept.scaled ? kept.bytes : await (await shrink(new Blob([kept.bytes]), LONG_SIDE)).arrayBuffer();
  if (!kept.scaled) await inStore((photos) => photos.put({ bytes, scaled: true }, key));
  const body = new FormData();
  body.set("picture", new Blob([bytes]), "picture");
  for (let failures = 0; failures <= RETRIES; failures++) {
    const reply = await fetch(`${picture}/enlarge`, { method: "POST", body }).catch(() => null);
    if (reply?.headers.has("Pintu-Reply") && !isPassing(reply)) return;
    await backoff(failures + 4);
  }
  throw new Error("left for the next page");
}

/** @param {Note} note */
async function settle(note) {
  const claim = () => setNote({ ...note, claimed: Date.now() });
  const release = () => setNote({ ...note, claimed: 0 });
  const renewal = setInterval(claim, CLAIM);
  claim();
  addEventListener("pagehide", release);
  const isDone = await send(note).then(() => true, () => false);
  clearInterval(renewal);
  removeEventListener("pagehide", release);
  await (isDone ? drop(note) : release());
}

let sending = Promise.resolve();

export function sendAll() {
  sending = sending.then(async () => {
    // Scaling would hold up a page that is still being drawn.
    await sleep(KEEPING);
    for (const { key } of recallAll("large:")) {
      /** @type {Note | null} */
      const note = recall("localStorage", `large:${key}`);
      if (note && Date.now() - note.since > LIFETIME) await drop(note);
      else if (note?.picture && Math.abs(Date.now() - (note.claimed ?? 0)) > 2 * CLAIM) await settle(note);
    }
  });
}

// A crop is cut from the largest copy that the server has, so it waits a while for this one.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  const picture = form instanceof HTMLFormElement && /^(.*)\/frame$/.exec(form.getAttribute("action") ?? "")?.[1];
  if (!picture || event.defaultPrevented || !recallAll("large:").some((note) => note.picture === picture)) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  await Promise.race([sending, sleep(CROPPING)]);
  form.removeAttribute("aria-busy");
  form.submit();
});
