// Marks the stage while the page is pinched larger, so that one finger may pan it. Returns whether it is.
function pegsPinch(stage) {
  const mark = (scale) => stage.classList.toggle("zoomed", scale > 1.05);
  let leastScale = Infinity;

  // A frame is not told the scale. But two fingers are some way apart on the glass, and some way in the page.
  function measure({ touches, changedTouches }) {
    const [one, other] = new Map([...touches, ...changedTouches].map((each) => [each.identifier, each])).values();
    if (!other) return;
    const apart = (x, y) => Math.hypot(one[x] - other[x], one[y] - other[y]);
    const scale = apart("screenX", "screenY") / apart("clientX", "clientY");
    if (!(scale > 0 && scale < Infinity)) return;
    leastScale = Math.min(leastScale, scale);
    mark(scale / leastScale);
  }

  if (top === window) window.visualViewport?.addEventListener("resize", () => mark(visualViewport.scale));
  else for (const type of ["touchstart", "touchend"]) stage.addEventListener(type, measure, { passive: true });
  return () => stage.classList.contains("zoomed");
}
