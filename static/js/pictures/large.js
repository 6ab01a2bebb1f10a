// Sends a photo's large copy after its small one, from whichever page is open by then. A picture serves without it, so every failure is quiet.
import { sleep } from "../dom.js";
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

/** @typedef {{picture: string, since: number, claimed?: number}} Note It is in localStorage, where any page can see it at no cost. */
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

/**
 * @param {string} picture
 * @param {Omit<Note, "picture"> | null} note
 */
const setNote = (picture, note) => remember("localStorage", `large:${picture}`, note && { ...note, picture });

/**
 * @param {string} picture its address
 * @param {Blob} file
 */
export async function sendLater(picture, file) {
  if (!setNote(picture, { since: Date.now() })) return;
  const keeping = file.arrayBuffer().then((bytes) => inStore((photos) => photos.put({ bytes }, picture))).catch(() => {});
  await Promise.race([keeping, sleep(KEEPING)]);
  // Most pages are about to go on, which would cut it off, or to send another photo, which it would slow.
  clearTimeout(lull);
  lull = setTimeout(() => keeping.then(sendAll), LULL);
}

/** @param {string} picture */
async function send(picture) {
  /** @type {Kept | undefined} */
  const kept = await inStore((photos) => photos.get(picture));
  if (!kept) return;
  const bytes = kept.scaled ? kept.bytes : await (await shrink(new Blob([kept.bytes]), LONG_SIDE)).arrayBuffer();
  if (!kept.scaled) await inStore((photos) => photos.put({ bytes, scaled: true }, picture));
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
async function settle({ picture, since }) {
  const claim = () => setNote(picture, { since, claimed: Date.now() });
  const release = () => setNote(picture, { since });
  const renewal = setInterval(claim, CLAIM);
  const isOld = Date.now() - since > LIFETIME;
  claim();
  addEventListener("pagehide", release);
  const isDone = isOld || await send(picture).then(() => true, () => false);
  if (isDone) await inStore((photos) => photos.delete(picture)).catch(() => {});
  clearInterval(renewal);
  removeEventListener("pagehide", release);
  setNote(picture, isDone ? null : { since });
}

let sending = Promise.resolve();

export function sendAll() {
  sending = sending.then(async () => {
    for (const { picture } of recallAll("large:")) {
      /** @type {Note | null} */
      const note = recall("localStorage", `large:${picture}`);
      if (note && Math.abs(Date.now() - (note.claimed ?? 0)) > 2 * CLAIM) await settle(note);
    }
  });
}

// A crop is cut from the largest copy that the server has, so it waits a while for this one.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  const picture = form instanceof HTMLFormElement && /^(.*)\/frame$/.exec(form.getAttribute("action") ?? "")?.[1];
  if (!picture || event.defaultPrevented || !recall("localStorage", `large:${picture}`)) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  await Promise.race([sending, sleep(CROPPING)]);
  form.removeAttribute("aria-busy");
  form.submit();
});
