// Gives each open screen an entry in the browser's history, so that Back goes one screen back.
// Entries are added as screens open: Chromium skips one that is added in answer to Back itself.
// Returns a function that takes how many steps the game is from its title.
function pegsHistory(goBack) {
  const FIELD = "pegsAndPins";
  const PATIENCE_MS = 1000;
  const stamp = () => history.state?.[FIELD];
  let position = stamp() ?? 0;
  // The title's entry. Those below it are left from before a reload.
  let floor = position;
  let depth = 0;
  let journey = null;

  // A sandboxed frame may have no history. Back then does what it always did.
  function write(method, number) {
    try {
      history[method]({ [FIELD]: number }, "");
      history.scrollRestoration = "manual";
      return true;
    } catch {
      return false;
    }
  }

  // In a frame the step may go to the outer page, and then nothing arrives here.
  function travel(to, arrived) {
    journey = { arrived, timer: setTimeout(() => (journey = null), PATIENCE_MS) };
    history.go(to - position);
  }

  function settle() {
    if (journey) return;
    if (position > floor + depth) travel(floor + depth, settle);
    while (position < floor + depth && write("pushState", position + 1)) position++;
  }

  function leave() {
    floor = 0;
    if (position) travel(0, () => history.back());
    else history.back();
  }

  addEventListener("popstate", () => {
    const before = position;
    // An entry with no stamp is new: a link has changed the address after its #.
    if (stamp() === undefined) return void write("replaceState", ++position);
    position = stamp();
    floor = Math.min(floor, position);
    if (journey) {
      const { arrived, timer } = journey;
      clearTimeout(timer);
      journey = null;
      arrived();
    } else if (position < before && !depth) {
      leave();
    } else if (position < before) {
      journey = true; // Nothing settles until all steps are taken.
      for (let steps = before - position; steps && depth; steps--) goBack();
      journey = null;
      settle();
    }
  });

  write("replaceState", position);
  return (wanted) => {
    if (wanted === depth) return;
    depth = wanted;
    settle();
  };
}
