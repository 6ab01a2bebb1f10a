// Sends one picture to the server. htmx has no upload progress, so it is an XMLHttpRequest.
import { newOnce } from "../once.js";
import { backoff } from "../request.js";
import { refusalIn } from "../toast.js";
import { shrink } from "./shrink.js";

/** How often a cut upload is sent again, and after how many milliseconds of silence it counts as cut. */
const [RETRIES, PATIENCE] = [3, 90_000];

/**
 * @typedef {object} Sending
 * @property {DOMStringMap} limits as uploadLimits in views/upload.templ gives them
 * @property {AbortSignal} signal
 * @property {(share: number) => void} onProgress is told 1 once the server has it all, and is at work
 */

/**
 * @param {File} file
 * @param {Sending} sending
 * @returns {Promise<{id?: string, refusal?: string}>} neither, if it was called off
 */
export async function sendPicture(file, sending) {
  const { limits } = sending;
  const picture = await shrink(file);
  if (picture.size > Number(limits.maxBytes)) return { refusal: limits.tooLarge };
  // From the file itself, the server makes both sizes.
  const large = picture === file ? null : import("./large.js").then(({ keep }) => keep(file), () => null);
  const sent = await sendOnce(picture, sending);
  await (await large)?.(sent.id && `${limits.pictures}/${sent.id}`);
  return sending.signal.aborted ? {} : sent;
}

/**
 * @param {Blob} picture
 * @param {Sending} sending
 * @returns {Promise<{id?: string, refusal?: string}>}
 */
async function sendOnce(picture, { limits, signal, onProgress }) {
  // The server reads this first, and makes one picture however often it comes.
  const body = new FormData();
  body.set("once", newOnce());
  body.set("picture", picture, "picture");
  for (let failures = 0; !signal.aborted; failures++) {
    const reply = await post(`${limits.pictures}?then=thumb`, body, { limits, signal, onProgress });
    if (signal.aborted) break;
    // Without the header, the reply is from a proxy or a hotel's login page.
    const isOurs = reply.getResponseHeader("Pintu-Reply");
    if (isOurs && reply.status === 200) return { id: /(\w+)\/thumb$/.exec(reply.responseURL)?.[1] };
    if (isOurs || failures === RETRIES) return { refusal: refusalIn(isOurs ? reply.responseText : "") };
    await backoff(failures + 4);
  }
  return {};
}

/**
 * @param {string} url
 * @param {FormData} body
 * @param {Sending} sending
 * @returns {Promise<XMLHttpRequest>} settles when the request has ended, however it did
 */
function post(url, body, { signal, onProgress }) {
  const request = new XMLHttpRequest();
  const abort = () => request.abort();
  let watchdog = 0;
  /** @param {number} share */
  const note = (share) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(abort, PATIENCE);
    onProgress(share);
  };
  request.upload.onprogress = ({ loaded, total }) => note(loaded / Math.max(total, 1));
  request.upload.onload = () => note(1);
  signal.addEventListener("abort", abort);
  return new Promise((resolve) => {
    request.onloadend = () => {
      clearTimeout(watchdog);
      resolve(request);
    };
    request.open("POST", url);
    request.send(body);
    note(0);
  });
}
