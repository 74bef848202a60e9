// What the game asks of the browser besides drawing: storage, files, sharing, chance and the date.
function pegsServices(pyodide, send) {
  const INCOMING = "/tmp/incoming";
  // One byte past the game's limit is enough for it to refuse a file of any size. A backup has no limit.
  const MOST_BYTES = 4_000_001;
  const answer = (request, ...values) => void send(["answer", request, ...values]);

  async function read(file) {
    const isBackup = /"(everything|set_aside)"/.test((await file.slice(0, 1000).text()).replaceAll("\0", ""));
    return (isBackup ? file : file.slice(0, MOST_BYTES)).arrayBuffer();
  }

  async function take(file) {
    if (!file) return;
    const bytes = await read(file).catch(() => new ArrayBuffer(0));
    pyodide.FS.writeFile(INCOMING, new Uint8Array(bytes));
    send(["file", INCOMING]);
    pyodide.FS.unlink(INCOMING);
  }

  const copy = (text) => void pegsCopy(text).then((done) => send(["copied", done]));

  // Closing the sheet is the player's own choice. Every other failure falls back on the clipboard.
  function share(data) {
    navigator.share(data).catch((error) => error.name === "AbortError" || copy(data.text));
  }

  const asPng = (bytes) => new File([bytes], "pegs-and-pins.png", { type: "image/png" });

  // Nothing here waits, since a sheet opens only while the press lasts.
  function sharePicture(text, path) {
    share({ text, files: [asPng(pyodide.FS.readFile(path))] });
  }

  function isInForeignFrame() {
    try {
      return top.location.origin !== location.origin;
    } catch {
      return true;
    }
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.accept = ".json,.txt,application/json,text/plain";
  picker.addEventListener("change", () => take(picker.files[0]).finally(() => (picker.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });

  return {
    storage: (method, json) => JSON.stringify(PegsSaves[method](...JSON.parse(json)) ?? null),
    // Returns whether an answer will come.
    store(path, request) {
      const json = pyodide.FS.readFile(path, { encoding: "utf8" });
      const [writing, isBlocked] = [PegsSaves.write(JSON.parse(json)), PegsSaves.isBlocked()];
      if (!isBlocked) writing.then((isStored) => answer(request, isStored));
      return !isBlocked;
    },
    takeOver: (request) => void PegsSaves.open().then((unsaved) => answer(request, unsaved)),
    seed() {
      const [high, low] = crypto.getRandomValues(new Uint32Array(2));
      return (high >>> 12) * 2 ** 32 + low;
    },
    now() {
      const now = new Date();
      return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
    },
    // No feature shows this. All browsers on an iPhone are WebKit, and Chrome and Edge only say that they are.
    forgetsStorage: () =>
      isInForeignFrame() && (PegsSaves.isBlocked() || /^(?!.*(Chrom(e|ium)\/|Android)).*AppleWebKit/.test(navigator.userAgent)),
    openOwnTab: PegsOwnTab.open,
    askToPersist: (request) =>
      void (async () => navigator.storage.persist())().catch(() => false).then((isGranted) => answer(request, isGranted)),
    // A textarea holds only text, so no tag comes alive in it.
    unescapeHtml: (text) => Object.assign(document.createElement("textarea"), { innerHTML: text }).value,
    copy,
    canShare: () => Boolean(navigator.canShare?.({ text: "." })),
    canSharePictures: () => Boolean(navigator.canShare?.({ files: [asPng(".")] })),
    share: (text) => share({ text }),
    sharePicture,
    saveFile(name, path) {
      const type = name.endsWith(".html") ? "text/html" : "application/json";
      const href = URL.createObjectURL(new Blob([pyodide.FS.readFile(path)], { type }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    pickFile() {
      document.body.appendChild(picker).click();
    },
    toggleFullScreen() {
      if (!document.fullscreenEnabled) return false;
      const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
      change.catch(() => {});
      return true;
    },
  };
}
