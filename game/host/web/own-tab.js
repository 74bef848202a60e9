// From another site's frame into a tab of the game's own. The two have one origin, but not one storage.
const PegsOwnTab = (() => {
  const MARK = "?own-tab";
  const isOne = location.search === MARK;

  function open(progress) {
    PegsOwnTab.offered = progress;
    return Boolean(window.open(location.pathname + MARK));
  }

  // The browser lets only a page of this origin be read. Once is enough: a reload must not undo an erasure.
  function takeProgress() {
    try {
      const progress = isOne && opener.pegsAndPins.offered();
      opener = null;
      return progress;
    } catch {
      return null;
    }
  }

  return { isOne, open, takeProgress, offered: null };
})();
