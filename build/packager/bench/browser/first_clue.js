// A player with no delay, who knows only the page's contract: presses Play Code, guesses, and marks the clue.
(async () => {
  const find = (selector, words) => [...document.querySelectorAll(selector)].find((each) => words.test(each.textContent));
  const onceThere = (selector, words) =>
    new Promise((found) => {
      const look = () => find(selector, words) && (watch.disconnect(), found(find(selector, words)));
      const watch = new MutationObserver(look);
      watch.observe(document, { childList: true, subtree: true });
      look();
    });
  // Nobody acts on what has not been on the screen.
  const seen = () => new Promise((later) => requestAnimationFrame(() => setTimeout(later)));

  const play = await onceThere("button", /^Play Code/);
  await seen();
  play.click();
  await onceThere("button", /^Guess/);
  await seen();
  for (const key of [..."1234", "Enter"]) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await onceThere("[role=status]", /1 2 3 4/);
  await seen();
  performance.mark("first-clue");
})();
