// The saves, in IndexedDB. Python cannot wait, so it reads from a copy of the texts, and hears later of a write.
//
// Each tab that opens the database takes the next turn, and only the tab with the last turn may write.
const PegsSaves = (() => {
  const NAME = "pegs-and-pins";
  const VERSION_1 = `${NAME}:`;
  const UNSAVED = `${NAME}-unsaved`;
  const STORES = ["saves", "turns"];
  const PATIENCE_MS = 10_000;
  const RETRY_MS = 200;
  let db, turn, tabs;
  let texts = new Map();
  let unsaved = {};
  let access = "ours";
  let onLoss = () => {};

  // `localStorage` may be denied, or filled by another game.
  function local(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function lose(how) {
    if (!db) return;
    db.close();
    [db, access] = [null, how];
    onLoss();
  }

  async function connect() {
    const opened = await idb.openDB(NAME, 1, {
      upgrade: (made) => STORES.forEach((name) => made.createObjectStore(name)),
      blocking: () => lose("closed"),
      terminated: () => lose("closed"),
    });
    const claim = opened.transaction("turns", "readwrite", { durability: "relaxed" });
    const next = ((await claim.store.openKeyCursor(null, "prev"))?.key ?? 0) + 1;
    // A full disk refuses even this, and the saves can still be read.
    await Promise.allSettled([claim.store.put("{}", next), claim.done]);
    const { store } = opened.transaction("saves");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return [opened, next, new Map(keys.map((key, at) => [key, String(values[at])]))];
  }

  // While a browser is clearing the site's data, it refuses to open the database again.
  const reconnect = (tries) =>
    connect().catch((error) => (tries ? pause(RETRY_MS).then(() => reconnect(tries - 1)) : Promise.reject(error)));
  const pause = (length) => new Promise((go) => setTimeout(go, length));

  // Returns the texts that were never stored. With no database the game plays on, and every write fails.
  async function open() {
    try {
      const patience = new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE_MS));
      [db, turn, texts] = await Promise.race([reconnect(access === "closed" ? 10 : 0), patience]);
      tabs ??= Object.assign(new BroadcastChannel(NAME), { onmessage: ({ data }) => data >= turn && lose("taken") });
      tabs.postMessage(turn);
    } catch {
      db = null;
    }
    const dropped = Object.entries(db ? unsaved : {}).filter(([, text]) => text);
    [access, unsaved] = ["ours", {}];
    const left = db && local((storage) => JSON.parse(storage.getItem(UNSAVED)));
    if (left) write(left);
    return Object.fromEntries(dropped);
  }

  // Everything is asked for before the first `await`, so that it goes through even if the page closes now.
  async function write(changes) {
    const all = (unsaved = { ...unsaved, ...changes });
    for (const [key, text] of Object.entries(changes)) text === null ? texts.delete(key) : texts.set(key, text);
    if (!db) return false;
    noteUnsaved(document.hidden);
    try {
      const transaction = db.transaction(STORES, "readwrite");
      const [saves, turns] = STORES.map((name) => transaction.objectStore(name));
      // Adding the next turn fails if another tab has taken it, and then nothing is written.
      const requests = [turns.add("{}", turn + 1), turns.delete(turn + 1), turns.put("{}", turn)];
      for (const [key, text] of Object.entries(all)) requests.push(text === null ? saves.delete(key) : saves.put(text, key));
      transaction.commit();
      await Promise.all([...requests, transaction.done]);
    } catch (error) {
      if (error.name === "ConstraintError") lose("taken");
      return false;
    }
    if (unsaved === all) {
      unsaved = {};
      noteUnsaved(false);
    }
    return true;
  }

  // A browser drops a write that still waits for the disk when the page goes. The next start makes it again.
  function noteUnsaved(isLeaving) {
    if (!db) return;
    local((storage) => storage.removeItem(UNSAVED));
    if (isLeaving && Object.keys(unsaved).length) local((storage) => storage.setItem(UNSAVED, JSON.stringify(unsaved)));
  }

  function leftovers() {
    const old = local((storage) => Object.entries(storage).filter(([key]) => key.startsWith(VERSION_1))) ?? [];
    return Object.fromEntries(old.map(([key, text]) => [key.slice(VERSION_1.length), text]));
  }

  addEventListener("pagehide", () => noteUnsaved(true));
  document.addEventListener("visibilitychange", () => document.hidden && noteUnsaved(true));
  // A page kept for the Back button hears nothing of other tabs meanwhile.
  addEventListener("pageshow", (event) => event.persisted && lose("closed"));

  return {
    open,
    write,
    leftovers,
    watch: (listener) => void (onLoss = listener),
    access: () => access,
    isBlocked: () => !db && access === "ours",
    names: (prefix) => [...texts.keys()].filter((key) => key.startsWith(prefix)),
    read: (key) => texts.get(key),
    removeLeftovers(taken) {
      for (const [key, text] of Object.entries(leftovers())) if (taken[key] === text) localStorage.removeItem(VERSION_1 + key);
    },
  };
})();
