// Forwards pointers, keys and edits. All input comes from the elements, so one tap is one action.
function pegsInput(stage, send, refocus) {
  const idOf = (event) => event.target.closest?.("[data-id]")?.dataset.id;
  let pointer = null;
  let source = "mouse";
  let dragged = false;
  let tabbing = false;

  stage.addEventListener("pointerdown", (event) => {
    tabbing = false;
    if (!event.isPrimary || event.button) return;
    [pointer, source, dragged] = [event.pointerId, event.pointerType === "mouse" ? "mouse" : "touch", false];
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
    if (id && !(byPointer && dragged)) send(["press", id, byPointer ? source : "key", event.detail > 1]);
    dragged = false;
    refocus(true);
  });
  stage.addEventListener("contextmenu", (event) => {
    if (source === "touch" && !("select" in event.target)) event.preventDefault();
  });
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !("select" in event.target)) event.preventDefault();
  }, { passive: false });

  addEventListener("keydown", (event) => {
    tabbing = event.key === "Tab";
    const altGraph = event.getModifierState?.("AltGraph");
    if (tabbing || event.isComposing || !event.key || ((event.ctrlKey || event.metaKey || event.altKey) && !altGraph)) return;
    if (event.target.closest?.('[role="alert"]')) return;
    const key = event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key;
    if (!["Shift", "CapsLock"].includes(key) && send(["key", key, event.repeat])) event.preventDefault();
  });
  // Some browsers press a button when Space comes up, even if its going down was used.
  addEventListener("keyup", (event) => {
    if (event.key === " " && event.target.matches?.("#elements button")) event.preventDefault();
  });
  stage.addEventListener("focusin", (event) => {
    if (idOf(event)) send(["focus", idOf(event), tabbing]);
  });
  stage.addEventListener("input", (event) => send(["edit", idOf(event), event.target.value]));
}
