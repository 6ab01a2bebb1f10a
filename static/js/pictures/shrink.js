// Scales a large photo down to the size that the server would keep, so that far fewer bytes travel.

const LONG_SIDE = 2048;
/** An iPhone refuses a canvas of more pixels. */
const LARGEST_CANVAS = 4096 * 4096;
const QUALITY = 0.82;

/**
 * @param {Blob} file
 * @param {number} [side] the longest to keep
 * @returns {Promise<Blob>} the file itself wherever the browser cannot do better
 */
export async function shrink(file, side = LONG_SIDE) {
  try {
    if (!(await isLargePhoto(file)) || !canvasIsFaithful()) return file;
    const photo = await decode(file);
    const longest = Math.max(photo.width, photo.height);
    if (longest <= LONG_SIDE) return file;
    /** @type {Blob | null} */
    const small = await new Promise((resolve) => scaled(photo, Math.min(side / longest, 1)).toBlob(resolve, "image/jpeg", QUALITY));
    return small && small.size < file.size ? small : file;
  } catch {
    // The server reads more formats than any browser, and says what is wrong with the rest.
    return file;
  }
}

/**
 * An image is drawn upright and in sRGB everywhere. An ImageBitmap lies on its side in older browsers.
 * @param {Blob} file
 */
async function decode(file) {
  const photo = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await photo.decode().finally(() => URL.revokeObjectURL(photo.src));
  return photo;
}

/**
 * Goes by content, as the server does. A drawing or a screenshot is small as a PNG, and stays sharp as one.
 * @param {Blob} file
 */
async function isLargePhoto(file) {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  if (start.startsWith("\x89PNG")) return file.size > 4_000_000;
  return file.size > 500_000 && (start.startsWith("\xff\xd8") || start.endsWith("WEBP") || start.slice(4, 8) === "ftyp");
}

/** Some privacy settings make a canvas give back noise or blank white. */
function canvasIsFaithful() {
  const context = blankCanvas(4, 4);
  context.fillStyle = "rgb(200 100 50)";
  context.fillRect(0, 0, 4, 4);
  return context.getImageData(0, 0, 4, 4).data.every((value, i) => Math.abs(value - [200, 100, 50, 255][i % 4]) <= 2);
}

/**
 * Goes by way of twice the size, because some browsers skip pixels in one long step.
 * @param {HTMLImageElement} photo
 * @param {number} scale
 */
function scaled(photo, scale) {
  const [width, height] = [photo.width, photo.height].map((side) => Math.max(Math.round(side * scale), 1));
  const first = scale < 0.5 && 4 * width * height <= LARGEST_CANVAS ? draw(photo, 2 * width, 2 * height) : photo;
  return draw(first, width, height);
}

/**
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 */
function draw(source, width, height) {
  const context = blankCanvas(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return context.canvas;
}

/**
 * White, so that transparency is laid on white.
 * @param {number} width
 * @param {number} height
 */
function blankCanvas(width, height) {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("no canvas");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  return context;
}
