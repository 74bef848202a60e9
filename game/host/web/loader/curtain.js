// The loading screen and the error panel.
const Curtain = (() => {
  const PROGRESS_EVERY_MS = 200;
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const [loading, bar, caption] = ["loading", "loading-bar", "loading-text"].map(byId);
  let words, megabytes, latest, waiting;

  function dress() {
    words = Words.current();
    root.lang = words.language;
    root.dataset.theme = words.theme;
  }

  function open() {
    byId("loading-stuck").remove();
    word();
  }

  // Once more when the settings have been read.
  function word() {
    dress();
    loading.querySelector("#loading-how").querySelectorAll("span").forEach((span, index) => (span.textContent = words.how[index]));
    bar.setAttribute("aria-label", words.loading);
    if (!megabytes) caption.textContent = words.loading;
  }

  // Painting the bar for every chunk would hold up the start.
  function progress(done, total) {
    latest = [done, total];
    if (done === total) showProgress();
    else waiting ??= setTimeout(showProgress, PROGRESS_EVERY_MS);
  }

  function showProgress() {
    const [done, total] = latest;
    waiting = null;
    megabytes ??= (bytes) => (bytes / 1e6).toFixed(1).replace(".", words.language === "en" ? "." : ",");
    bar.setAttribute("aria-valuenow", Math.floor((100 * done) / total));
    bar.firstElementChild.style.transform = `translateX(${(100 * done) / total - 100}%)`;
    caption.textContent =
      done < total
        ? words.progress.replace("{done}", megabytes(done)).replace("{total}", megabytes(total))
        : words.starting;
  }

  const close = () => loading.remove();

  // `kind` is download, crash, browser or disk. Only the first failure is shown: the rest follow from it.
  function fail(kind, details) {
    if (byId("failure")) return;
    dress();
    close();
    for (const covered of document.body.children) covered.inert = true;
    document.body.append(byId("failure-template").content.cloneNode(true));
    [byId("failure-title").textContent, byId("failure-advice").textContent] = words[kind];
    const [text, retry, copy, link] = ["details", "retry", "copy", "link"].map((id) => byId(`failure-${id}`));
    text.textContent = details;
    text.setAttribute("aria-label", words.details);
    retry.textContent = words.retry;
    retry.onclick = () => location.reload();
    copy.textContent = words.copy;
    copy.onclick = async () => (copy.textContent = (await copied(text)) ? words.copied : words.selected);
    link.textContent = words.open;
    for (const unwanted of kind === "disk" ? [text, copy] : [link]) unwanted.remove();
    // The game's key handlers must not take Tab or Enter from the panel.
    byId("failure").onkeydown = (event) => event.stopPropagation();
    (kind === "disk" ? link : retry).focus({ preventScroll: true });
  }

  async function copied(element) {
    const done = await pegsCopy(element.textContent);
    if (!done) getSelection().selectAllChildren(element);
    return done;
  }

  return { open, word, progress, close, fail };
})();
