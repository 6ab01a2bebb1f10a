// Measures the canvas for the stylesheet, which cannot divide one length by another.
const canvas = /** @type {HTMLElement} */ (document.getElementById("canvas"));

function measureCanvas() {
  // Unlike offsetWidth, these keep their fractions.
  const { width, height } = getComputedStyle(canvas);
  canvas.style.setProperty("--canvas-width", String(parseFloat(width)));
  canvas.style.setProperty("--canvas-height", String(parseFloat(height)));
}

measureCanvas();
new ResizeObserver(measureCanvas).observe(canvas);
