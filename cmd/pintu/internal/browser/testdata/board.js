/* Lists what is wrong with the board: it must be whole, unstretched, and as large as its room allows. */
(() => {
  const faults = [];
  const board = document.getElementById("board");
  const [room, canvas] = [board.closest(".viewport"), board.closest(".canvas")].map((part) => part.getBoundingClientRect());
  const within = (box, outer, slack = 2) =>
    box.width > 1 && box.left > outer.left - slack && box.right < outer.right + slack && box.top > outer.top - slack && box.bottom < outer.bottom + slack;
  const style = getComputedStyle(board.closest(".canvas"));
  const isLevel = board.dataset.mode === "sokoban";

  if (!within(room, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }) || !within(canvas, room)) faults.push("the board is out of view");
  if (Math.abs(canvas.width / style.getPropertyValue("--aspect") - canvas.height) > 1 || !(style.getPropertyValue("--aspect") > 0)) faults.push(`the board is stretched to ${canvas.width}×${canvas.height}`);
  if (Math.min(room.width - canvas.width, room.height - canvas.height) > 54 && !(isLevel && canvas.width / board.dataset.cols > 131)) faults.push("the board is smaller than its room");
  if (Math.hypot(room.left + room.right - canvas.left - canvas.right, room.top + room.bottom - canvas.top - canvas.bottom) > 3) faults.push("the board is off centre");

  const frame = board.getBoundingClientRect();
  if (!isLevel && Math.abs(frame.width / frame.height / (style.getPropertyValue("--picture-aspect") || style.getPropertyValue("--aspect")) - 1) > 0.01) faults.push("the picture is stretched");
  // WebKit rounds a tile to whole pixels before it moves it by so many tiles.
  const drift = Math.max(board.dataset.cols, board.dataset.rows) / 2;
  const isSolved = board.dataset.status === "solved";
  for (const piece of board.querySelectorAll("[data-tile], [data-box], #keeper")) {
    const { backgroundImage, visibility } = getComputedStyle(piece);
    const box = piece.getBoundingClientRect();
    if (!isLevel && !backgroundImage.includes("/pictures/")) faults.push(`${piece.id} has no picture`);
    if (isSolved || visibility !== "visible" || piece.closest("[data-ui-away]")) continue;
    if (!within(box, canvas, 2 + drift)) faults.push(`${piece.id} is off the board`);
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!isLevel && getComputedStyle(piece).pointerEvents !== "none" && top !== piece && !top?.closest(".menu-items")) faults.push(`${piece.id} is covered`);
  }
  return faults.slice(0, 5);
})()
