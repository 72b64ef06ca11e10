// What a mouse, a pen or fingers do on a view.

/** A press that moves fewer pixels is a click. */
const DRAG_THRESHOLD = 5;

/**
 * Calls `drag(across, below)`, `pan(across, below)`, `zoom(factor, around)`, `click(at)` and `point(at)`.
 * Two fingers zoom and pan, and so do the wheel and a drag with Shift or another button.
 */
function listenForGestures(canvas, { drag, pan, zoom, click, point }) {
  const pressed = new Map();
  let isClick = false;
  const pixelOf = (event) => [event.offsetX, event.offsetY];
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    isClick = pressed.size === 1 && event.button === 0;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!from) return point(to);
    if ((isClick &&= distance(from, to) <= DRAG_THRESHOLD)) return;
    pressed.set(event.pointerId, to);
    point(undefined);
    const [across, below] = [to[0] - from[0], to[1] - from[1]];
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      pan(across / 2, below / 2);
      const middle = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
    } else (event.shiftKey || event.buttons > 1 ? pan : drag)(across, below);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (!isClick) return;
    point(pixelOf(event));
    click(pixelOf(event));
  });
  canvas.addEventListener("lostpointercapture", (event) => {
    pressed.delete(event.pointerId);
    isClick = false;
  });
  // A finger leaves as soon as it is lifted, and what it has tapped should stay named.
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && point(undefined));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      zoom(2 ** (clamp(-event.deltaY, -120, 120) / 300), pixelOf(event));
    },
    { passive: false },
  );
}
