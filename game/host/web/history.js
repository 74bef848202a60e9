// Gives each open screen an entry in the browser's history, so that Back goes one screen back.
// Entries are added as screens open: Chromium skips one that is added in answer to Back itself.
// Returns a function that takes how many steps the game is from its title.
function pegsHistory(goBack) {
  const FIELD = "pegsAndPins";
  const stamp = () => history.state?.[FIELD];
  let position = stamp() ?? 0;
  // The title's entry. Those below it are left from before a reload.
  let floor = position;
  let depth = 0;
  // What follows a step through the history that was asked for here, and not by the player.
  let onArrival = null;
  let steppingBack = false;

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

  function travel(to, arrived) {
    onArrival = arrived;
    history.go(to - position);
  }

  function settle() {
    if (onArrival || steppingBack) return;
    if (position > floor + depth) travel(floor + depth, settle);
    while (position < floor + depth && write("pushState", position + 1)) position++;
  }

  function leave() {
    floor = 0;
    if (position) travel(0, () => history.back());
    else history.back();
  }

  function stepBack(steps) {
    steppingBack = true;
    for (; steps && depth; steps--) goBack();
    steppingBack = false;
    settle();
  }

  addEventListener("popstate", () => {
    const [before, arrived] = [position, onArrival];
    onArrival = null;
    // An entry with no stamp is new: a link has changed the address after its #.
    if (stamp() === undefined) return void write("replaceState", ++position);
    position = stamp();
    floor = Math.min(floor, position);
    if (arrived) arrived();
    else if (position < before && depth) stepBack(before - position);
    else if (position < before) leave();
  });

  write("replaceState", position);
  return (wanted) => {
    if (wanted === depth) return;
    depth = wanted;
    settle();
  };
}
