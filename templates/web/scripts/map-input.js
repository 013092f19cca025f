// Turns drags, pinches, the wheel and the arrow keys into moves of a MapView.
// `point` is told what the reader points at (or nothing), and `open` what they choose.
hexbook.steerMap = (view, { point, open }) => {
  const { element } = view;
  const CLICK_SLACK = 6;
  const KEY_STEP = 70;
  const fingers = new Map();
  let dragged = 0;

  /** The middle of the fingers, and how far apart they are. */
  function grip() {
    const [a, b = a] = fingers.values();
    return {
      clientX: (a.clientX + b.clientX) / 2,
      clientY: (a.clientY + b.clientY) / 2,
      spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
    };
  }

  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
    dragged = fingers.size > 1 ? Infinity : 0;
  };

  element.onpointermove = (event) => {
    if (!fingers.has(event.pointerId)) return point(view.pointAt(event));
    const before = grip();
    fingers.set(event.pointerId, event);
    const after = grip();
    const [dx, dy] = [before.clientX - after.clientX, before.clientY - after.clientY];
    dragged += Math.hypot(dx, dy);
    view.pan(dx, dy);
    if (before.spread && after.spread)
      view.zoomBy(after.spread / before.spread, view.pointAt(after));
  };

  element.onpointerup = element.onpointercancel = (event) => fingers.delete(event.pointerId);
  element.onpointerleave = (event) => event.pointerType === "mouse" && point();
  element.onclick = (event) => dragged < CLICK_SLACK && open(view.pointAt(event), event);

  element.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A pinch on a touchpad arrives as a slow wheel with Ctrl held.
    const pace = event.ctrlKey ? 100 : 500;
    view.zoomBy(Math.exp(-Math.min(Math.max(pixels / pace, -0.4), 0.4)), view.pointAt(event));
  };

  element.onkeydown = (event) => {
    const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    if (event.key === "Enter") return open(view, event);
    if (!arrows[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    view.pan(...arrows[event.key].map((direction) => direction * KEY_STEP));
    point(view);
  };
};
