// Ticks the clock between replies, and stops it while a lone player looks away.
import { all } from "../dom.js";
import { on, table } from "./board.js";
import { briefing, seen } from "./foresight.js";
import { readClock } from "./match.js";
import { send } from "./queue.js";

let timer = 0;
let away = false;

function read() {
  const { clock, top } = seen().match;
  const { total, running } = readClock(clock, Date.now());
  return { time: total - top.clockZero, running };
}

function tick() {
  const { time, running } = read();
  const seconds = Math.floor(time / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  document.getElementById("clock")?.replaceChildren(parts.map((n) => String(Math.floor(n)).padStart(2, "0")).join(":"));
  clearTimeout(timer);
  if (running) timer = setTimeout(tick, 1000 - (time % 1000));
}

/** One player's hidden tab must not stop the clock for the others. */
const playsAlone = () => "plays" in table.dataset && all("#people [data-plays]").every(({ dataset }) => dataset.seat === table.dataset.seat);

function leave() {
  if (away || briefing.race || !playsAlone() || !read().running) return;
  away = true;
  send("away");
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return leave();
  if (away) send("resume");
  away = false;
});
// Before the queue's own listener, which sends whatever is waiting.
addEventListener("pagehide", leave, { capture: true });

on("redraw", tick);
tick();
