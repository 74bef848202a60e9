// Forwards pointers, keys and edits. All input comes from the elements, so one tap is one action.
function pegsInput(stage, send, refocus) {
  const DOUBLE_TAP = { ms: 300, pixels: 20 };
  const SWIPE_PIXELS = 12;
  const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  const idOf = (event) => event.target.closest?.("[data-id]")?.dataset.id;
  let pointer = null;
  let source = "mouse";
  let dragged = false;
  let tabbing = false;
  let lastDown = null;
  let lastClick = null;

  // Not every browser counts taps as it counts clicks.
  function followsLastClick(click) {
    if (!lastClick || click.timeStamp - lastClick.timeStamp > DOUBLE_TAP.ms) return false;
    return distance(click, lastClick) < DOUBLE_TAP.pixels;
  }

  // A key that a field has no use for goes on to the page around the frame.
  function wouldScroll({ key, shiftKey, target }) {
    if (key.startsWith("Page")) return true;
    const moves = key === " " || /^(Arrow|Home|End)/.test(key);
    return moves && (!("select" in target) || (target.readOnly && (key === " " || !shiftKey)));
  }

  stage.addEventListener("pointerdown", (event) => {
    tabbing = false;
    if (!event.isPrimary || event.button) return;
    [pointer, source, dragged] = [event.pointerId, event.pointerType === "mouse" ? "mouse" : "touch", false];
    lastDown = event;
    send(["pointer", "down", event.clientX, event.clientY, source]);
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId === pointer) send(["pointer", "move", event.clientX, event.clientY]);
  });
  for (const [type, phase] of [["pointerup", "drop"], ["pointercancel", "cancel"]]) {
    addEventListener(type, (event) => {
      if (event.pointerId !== pointer) return;
      pointer = null;
      dragged = send(["pointer", phase, event.clientX, event.clientY]);
    });
  }
  stage.addEventListener("click", (event) => {
    // A click with no count comes from a screen reader or a script, and not from the pointer.
    const [id, byPointer] = [idOf(event), event.detail > 0];
    const repeated = event.detail > 1 || (byPointer && source === "touch" && followsLastClick(event));
    lastClick = event;
    if (id && !(byPointer && dragged)) send(["press", id, byPointer ? source : "key", repeated]);
    dragged = false;
    // A tap beside a field puts a phone's keyboard away, so the field must not take the focus back.
    if (id || source !== "touch") refocus(true);
  });
  // A flick scrolls nothing here, but Chromium would still spend the next tap on stopping it.
  stage.addEventListener("touchmove", (event) => {
    const swipes = event.touches.length === 1 && lastDown && distance(event.touches[0], lastDown) > SWIPE_PIXELS;
    if (swipes && event.cancelable && !("select" in event.target)) event.preventDefault();
  }, { passive: false });
  stage.addEventListener("contextmenu", (event) => {
    if (source === "touch" && !("select" in event.target)) event.preventDefault();
  });
  stage.addEventListener("wheel", (event) => {
    const { target } = event;
    const scrollsItself = target.matches("textarea") && target.scrollHeight > target.clientHeight;
    if (!event.ctrlKey && !scrollsItself) event.preventDefault();
  }, { passive: false });

  addEventListener("keydown", (event) => {
    tabbing = event.key === "Tab";
    const altGraph = event.getModifierState?.("AltGraph");
    if (tabbing || event.isComposing || !event.key || ((event.ctrlKey || event.metaKey || event.altKey) && !altGraph)) return;
    if (event.target.closest?.('[role="alert"]')) return;
    const key = event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key;
    const used = !["Shift", "CapsLock"].includes(key) && send(["key", key, event.repeat]);
    if (used || wouldScroll(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    // Some browsers press a button when Space comes up, even if its going down was used.
    if (event.key === " " && event.target.matches?.("#elements button")) event.preventDefault();
    // A Tab that came in from outside went down in another page.
    if (event.key === "Tab" && !tabbing && !event.altKey && idOf(event)) send(["focus", idOf(event), true]);
  });
  stage.addEventListener("focusin", (event) => {
    if (idOf(event)) send(["focus", idOf(event), tabbing]);
  });
  stage.addEventListener("input", (event) => send(["edit", idOf(event), event.target.value]));
}
