// Keeps one whole version of the game for later visits. Each step may be refused; play never depends on it.
//
// Files are named by their content and kept under those names alone, so a new upload at a new path
// reuses what has not changed. The page is stored last: until then the old version is the one that starts offline.
const Keeping = (() => {
  const CACHE = "pegs-and-pins-loader";
  const WORKER = "pegs-and-pins-worker.js";
  const LAST_VERSION = "?last-version";
  const NEXT_VERSION = "?next-version";
  const OPENING_MS = 1500;
  const PAGE_PATIENCE_MS = 8000;
  const fileKey = (file) => new URL(`/${CACHE}/${file.name}`, location.href).href;
  const folder = () => new URL(".", location.href).href;
  const asPage = (body) => new Response(body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  const returned = location.search === LAST_VERSION;
  let opened;

  function openCache() {
    const open = async () => caches.open(CACHE);
    return (opened ??= Promise.race([open().catch(() => null), new Promise((giveUp) => setTimeout(giveUp, OPENING_MS, null))]));
  }

  async function read(file) {
    try {
      const response = await (await openCache()).match(fileKey(file));
      const bytes = new Uint8Array(await response.arrayBuffer());
      return bytes.length === file.size ? bytes : null;
    } catch {
      return null;
    }
  }

  async function isThisVersion(page, build) {
    const text = page?.ok ? await page.clone().text() : "";
    return text.includes(build.version) && Intact.page(text);
  }

  // The browser most likely still has the page that it has just loaded.
  async function thisPage(build) {
    for (const cache of ["force-cache", "no-cache"]) {
      const page = await fetch(location.pathname, { cache });
      if (await isThisVersion(page, build)) return page;
    }
  }

  // `bytes` holds a promise for each role. The worker comes last, so a page that it controls has been kept.
  async function keep(build, bytes) {
    const cache = await openCache();
    if (!cache) return false;
    const store = () => storeVersion(cache, build, bytes);
    const stored = await (navigator.locks ? navigator.locks.request(CACHE, store) : store());
    if (stored && navigator.serviceWorker) await registerWorker();
    return stored;
  }

  async function keepPart(file, bytes) {
    await (await openCache()).put(fileKey(file), new Response(bytes));
  }

  async function registerWorker() {
    await navigator.serviceWorker.register(WORKER);
    for (const registration of await navigator.serviceWorker.getRegistrations()) {
      const ours = registration.active?.scriptURL === registration.scope + WORKER;
      if (ours && registration.scope !== folder()) await registration.unregister();
    }
  }

  async function storeVersion(cache, build, bytes) {
    const known = await isThisVersion(await cache.match(folder()), build);
    const page = known ? null : await thisPage(build);
    // The host has moved on since this tab loaded. The next visit keeps the newer version.
    if (!known && !page) return false;
    const present = new Set((await cache.keys()).map((request) => request.url));
    for (const [role, content] of Object.entries(bytes)) {
      const file = build.files[role];
      if (file.downloaded || !present.has(fileKey(file))) await cache.put(fileKey(file), new Response(await content));
    }
    if (known) return true;
    const extras = build.extras.map((name) => folder() + name);
    await cache.addAll(extras);
    // A copy, because the browser refuses to show a response that was redirected.
    await cache.put(folder(), asPage(await page.arrayBuffer()));
    const wanted = new Set([folder(), ...extras, ...Object.values(build.files).map(fileKey)]);
    for (const address of present) if (!wanted.has(address)) await cache.delete(address);
    return true;
  }

  // When a new version does not arrive whole, the last one still plays.
  async function returnToLastVersion(build) {
    if (!navigator.serviceWorker?.controller || returned) return false;
    const page = await (await openCache())?.match(folder());
    if (!page || (await isThisVersion(page, build))) return false;
    location.replace(LAST_VERSION + location.hash);
    return true;
  }

  // The host's page, if it is whole and of another version than this one. Otherwise null, for whatever reason.
  async function newPage(build) {
    try {
      const answer = await fetch(location.pathname, { cache: "no-cache", signal: AbortSignal.timeout(PAGE_PATIENCE_MS) });
      const text = answer.ok ? await answer.text() : "";
      const { version } = JSON.parse(/ id="build">([^<]*)/.exec(text)[1]);
      return version !== build.version && (await Intact.page(text)) ? text : null;
    } catch {
      return null;
    }
  }

  // Returns whether it has begun. The worker is left the new page, or a slow host would bring the kept one back.
  async function startNewVersion(build) {
    const text = await newPage(build);
    if (!text) return false;
    await (await openCache())?.put(folder() + NEXT_VERSION, asPage(text)).catch(() => {});
    location.reload();
    return true;
  }

  // So that the next reload asks the host again.
  function tidyAddress() {
    if (returned) history.replaceState(null, "", location.pathname + location.hash);
  }

  return { read, keep, keepPart, returnToLastVersion, newPage, startNewVersion, tidyAddress };
})();
