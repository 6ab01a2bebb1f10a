// Quiet wooden sounds, made on the spot.

/** Each note is a pitch in hertz, a start and a length in seconds, and a volume. */
const TUNES = {
  move: [[210, 0, 0.06, 0.07]],
  snap: [[520, 0, 0.05, 0.05], [780, 0.035, 0.09, 0.04]],
  win: [[523, 0, 0.5, 0.06], [659, 0.11, 0.5, 0.06], [784, 0.22, 0.5, 0.06], [1047, 0.36, 0.9, 0.06]],
};

let audio = /** @type {AudioContext | null} */ (null);

// Browsers allow sound only once the person has touched the page, and an iPad starts it only within a touch.
let touched = false;
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, () => {
    touched = true;
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  }, true);
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  const option = /** @type {HTMLInputElement | null} */ (document.getElementById("show-sound"));
  if (!option?.checked || !touched || !window.AudioContext) return;
  // Starting the audio device can take a while, so the move is drawn first.
  requestAnimationFrame(() => setTimeout(() => playTune(TUNES[name])));
}

/** @param {number[][]} notes */
function playTune(notes) {
  audio ??= new AudioContext();
  for (const [pitch, start, length, volume] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.0001, at + length);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
