// Which of the build's files the first frame waits for, and which follow it.
function stages(build) {
  const { first, rest, languages } = build.stages;

  // A link or an old save can lead anywhere in the game. The title of a newcomer cannot.
  function hasMoreThanTheTitle() {
    try {
      return Boolean(location.hash || shell.progress || sessionStorage.getItem("pegs-and-pins:link") || Object.keys(PegsSaves.leftovers()).length);
    } catch {
      return true;
    }
  }

  const all = [...first, ...rest, ...languages];
  // Each of the player's languages that the game speaks may be the one that it chooses.
  const spoken = languages.filter((language) => navigator.languages.some((tag) => tag.toLowerCase().startsWith(language)));
  const needsAll = hasMoreThanTheTitle();
  const before = build.embedded || needsAll ? all : [...first, ...spoken];
  return { before, after: all.filter((role) => !before.includes(role)), needsAll };
}
