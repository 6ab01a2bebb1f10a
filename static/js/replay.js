// The replay player. The scrubber holds the step that is wanted, and the board follows it, one request at a time.
import { all, byId, clamp, hit, prefersStillness } from "./dom.js";
import { request } from "./request.js";
import { board, show, table, version } from "./table/board.js";
import { camera, follow as followCell } from "./table/follow.js";
import { onGestures } from "./table/pointer.js";
import { refusalIn, toast } from "./toast.js";

/** Milliseconds a step takes at 1×. */
const STEP = 400;
/** At high speeds, steps are skipped rather than asked for more often than this. */
const SHORTEST_FRAME = 100;

const seek = /** @type {HTMLFormElement} */ (byId("seek"));
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const last = Number(scrubber.max);

const shownStep = () => Number(board().dataset.moves);
const isRunning = () => byId("play").hasAttribute("data-ui-running");

let timer = 0;
let fetching = false;

/** Brings the view, and a review's graph and list, to the step on the board. */
function keepUp() {
  table.dataset.state = board().dataset.status;
  const { followed } = byId("status").dataset;
  if (followed) followCell(Number(followed));
  all(".review")[0]?.style.setProperty("--step", String(shownStep()));
  for (const link of all("[data-step]")) link.toggleAttribute("data-ui-here", Number(link.dataset.step) === shownStep());
}

async function follow() {
  if (fetching) return;
  fetching = true;
  while (shownStep() !== scrubber.valueAsNumber) {
    const before = version();
    const { status, text } = await request(`${seek.dataset.frames}?step=${scrubber.value}&from=${shownStep()}&version=${before}`);
    if (status === 200) await show(text);
    keepUp();
    if (version() === before) {
      run(false);
      scrubber.valueAsNumber = shownStep();
      toast(refusalIn(text));
    }
  }
  fetching = false;
}

/** @param {number} step */
function goTo(step) {
  scrubber.valueAsNumber = clamp(step, 0, last);
  follow();
}

/** @param {boolean} running */
function run(running) {
  clearTimeout(timer);
  byId("play").toggleAttribute("data-ui-running", running);
  // While it runs, a screen reader would do nothing but count.
  byId("status").parentElement?.setAttribute("aria-live", running ? "off" : "polite");
  if (!running) return;
  const pace = STEP / Number(speed.value);
  const steps = Math.ceil(SHORTEST_FRAME / pace);
  timer = setTimeout(() => {
    // A slow link slows the replay, which would otherwise jump over moves.
    if (!fetching) goTo(scrubber.valueAsNumber + steps);
    run(scrubber.valueAsNumber < last);
  }, steps * pace);
}

function playOrPause() {
  if (!isRunning() && scrubber.valueAsNumber === last) goTo(0);
  run(!isRunning());
}

/** @param {number} steps */
function stepBy(steps) {
  run(false);
  goTo(scrubber.valueAsNumber + steps);
}

byId("play").addEventListener("click", playOrPause);
scrubber.addEventListener("input", () => stepBy(0));
speed.addEventListener("change", () => run(isRunning()));
seek.addEventListener("submit", (event) => event.preventDefault());

byId("steps").addEventListener("click", (event) => {
  const button = hit(event, "[data-by]");
  if (!button) return;
  event.preventDefault();
  stepBy(Number(button.dataset.by));
});

document.addEventListener("click", (event) => {
  const [link, graph] = [hit(event, "[data-step]"), hit(event, "#graph")?.getBoundingClientRect()];
  if (!link && !graph) return;
  event.preventDefault();
  run(false);
  goTo(graph ? Math.round((last * (event.clientX - graph.left)) / graph.width) : Number(link?.dataset.step));
});

/** Space plays, whichever button has the focus: Enter presses that. @param {KeyboardEvent} event */
function takeKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || hit(event, "select")) return;
  // Firefox presses a button when Space comes up.
  if (event.key === " ") event.preventDefault();
  if (event.type === "keyup") return;
  const onScrubber = event.target === scrubber;
  if (event.key === " " && !event.repeat) playOrPause();
  else if (event.key === "ArrowLeft" && !onScrubber) stepBy(-1);
  else if (event.key === "ArrowRight" && !onScrubber) stepBy(1);
}

document.addEventListener("keydown", takeKey);
document.addEventListener("keyup", takeKey);

// A jigsaw's canvas is wider than its board, so this goes by the board.
const LARGEST_CELL = 160;
camera.closest = () => Math.max((LARGEST_CELL * Number(board().dataset.cols) * camera.zoom) / board().getBoundingClientRect().width, 2);
onGestures(camera.viewport, { drag: (_, from) => camera.drag(from) });

document.addEventListener("visibilitychange", () => document.hidden && run(false));

keepUp();
run(seek.hasAttribute("data-autoplay") && !prefersStillness());
