// What the player sees and hears when a move lands: notices, sounds, and the win.
import { byId, focusOn, shake } from "../dom.js";
import { clearToast, toast } from "../toast.js";
import { isSolved, on, table, version } from "./board.js";
import { rules, seen } from "./foresight.js";
import { sound } from "./sounds.js";

let last = { done: Number(byId("status").dataset.done), solved: isSolved(), status: table.dataset.state, hasResult: isSolved() };

function showRemark() {
  const remark = byId("remark");
  const notice = remark.querySelector("[data-notice]");
  if (notice) toast(notice.textContent ?? "");
  else if (remark.querySelector(".note")) clearToast();
  if (remark.hasAttribute("data-refused")) shake(byId("canvas"));
}

on("remark", showRemark);
showRemark();

on("pending", () => document.hidden || sound("move"));

on("redraw", () => {
  const { done } = rules().progress(seen().match.top.position);
  const now = { done, solved: isSolved(), status: table.dataset.state, hasResult: byId("panel").childElementCount > 0 };
  if (now.solved && !last.solved) sound("win");
  else if (now.done > last.done) sound("snap");

  if (now.hasResult && !last.hasResult) focusOn(document.querySelector("#go-on") ?? document.querySelector("#panel .button"));
  if (now.status !== last.status && !now.solved) {
    const stop = now.status === "paused" ? "#do-resume" : "#board[tabindex='0'], #board [tabindex='0']";
    focusOn(document.querySelector(stop));
  }
  // A hint's words go with its marks.
  if (version() > Number(byId("remark").dataset.at) && !document.querySelector("[data-hint]")) byId("remark").replaceChildren();
  last = now;
});
