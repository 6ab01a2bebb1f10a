/* Lists whatever on the page overflows, is cut off or collides, in a window of the given size. */
((width, height) => {
  const faults = new Set();
  const name = (element) => `${element.cloneNode().outerHTML.slice(0, 70)} "${element.textContent.trim().slice(0, 30)}"`;
  const CONTROLS = "a:not(.flip), button, summary, select, textarea, input:not(.unseen), .chip";
  const isPlay = document.querySelector(".table") !== null;

  const root = document.documentElement;
  if (root.scrollWidth > width) faults.add(`the page is ${root.scrollWidth} px wide`);
  if (isPlay && root.scrollHeight > height) faults.add(`the play screen is ${root.scrollHeight} px high`);

  /** Checks a box against everything that holds it, out to the window. */
  function checkFit(element, box) {
    let [across, down] = [true, true];
    const leaves = (outer) =>
      (across && (box.left < outer.left - 1 || box.right > outer.right + 1)) ||
      (down && (box.top < outer.top - 3 || box.bottom > outer.bottom + 3));
    let floats = false;
    for (let holder = element; holder !== document.body; holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      if (style.textOverflow === "ellipsis") across = false;
      if (style.overflowY === "auto" || style.webkitLineClamp !== "none") down = false;
      // A wide table may scroll sideways, in a region that the keyboard can reach.
      if (holder.matches("[role=region][tabindex]")) across = false;
      const bounds = style.overflowX !== "visible" || (!floats && holder.matches("button, .button, .tool, .chip, .card, .note, .bar, .dock"));
      if (bounds && leaves(holder.getBoundingClientRect())) faults.add(`${name(element)} leaves ${name(holder)}`);
      if (style.overflowX !== "visible") [box, across, down] = [holder.getBoundingClientRect(), true, true];
      if (holder.matches(".projector, .panel > .greeting")) break;
      floats ||= style.position === "absolute" || style.position === "fixed";
    }
    down &&= isPlay || element.closest("dialog") !== null;
    if (leaves({ left: 0, top: 0, right: width, bottom: height })) faults.add(`${name(element)} leaves the window`);
  }

  function isSeen(element) {
    if (element.closest("#board, svg, textarea, option, details:not([open]) > :not(summary)")) return false;
    if (element.getClientRects().length === 0 || getComputedStyle(element).visibility !== "visible") return false;
    for (let holder = element; holder; holder = holder.parentElement) {
      const { clipPath, opacity } = getComputedStyle(holder);
      if (clipPath === "inset(50%)" || opacity === "0") return false;
    }
    return true;
  }

  /** What people have typed may break anywhere, but our own words must stay whole. */
  function checkWords(element, text) {
    if (element.closest("bdi, [dir=auto], .address, .projector")) return;
    for (const { 0: word, index } of text.data.matchAll(/\p{Ll}{4,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.add(`"${word}" is split in ${name(element)}`);
    }
  }

  const barAndDock = [];
  for (const element of [...document.body.querySelectorAll("*")].filter(isSeen)) {
    const boxes = element.matches(`${CONTROLS}, .canvas`) ? [element.getBoundingClientRect()] : [];
    for (const text of element.childNodes) {
      if (text.nodeType !== Node.TEXT_NODE || !text.data.trim()) continue;
      const range = new Range();
      range.selectNode(text);
      boxes.push(range.getBoundingClientRect());
      if (range.getClientRects().length > 1) checkWords(element, text);
    }
    if (!element.closest(".viewport")) for (const box of boxes) checkFit(element, box);
    if (element.closest(".bar, .dock, .remarks") && !element.closest(".menu-items") && getComputedStyle(element).textOverflow !== "ellipsis") {
      barAndDock.push(...boxes.map((box) => ({ element, box })));
    }
  }

  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 6;
  for (const [i, a] of barAndDock.entries()) {
    for (const b of barAndDock.slice(i + 1)) {
      if (!a.element.contains(b.element) && overlap(a.box, b.box)) faults.add(`${name(a.element)} collides with ${name(b.element)}`);
    }
  }

  const viewport = document.querySelector(".table .viewport")?.getBoundingClientRect();
  if (viewport && Math.min(viewport.width, viewport.height) < 140) faults.add(`the board has ${viewport.width}×${viewport.height} px`);
  const advice = document.querySelector("[data-hint]") && document.querySelector("#remark .note");
  if (advice && overlap(advice.getBoundingClientRect(), viewport)) faults.add("the hint's words cover the board");
  return [...faults].slice(0, 5);
})(%s, %s)
