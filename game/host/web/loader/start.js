// From an empty page to the first frame.
const build = JSON.parse(document.getElementById("build").textContent);
const KEEP_AFTER_MS = 400; // So that it is not in the way of a first press.
const fromDisk = location.protocol === "file:";

function fail(kind, error) {
  console.error(error);
  const said = String(error?.type ? error.message : error);
  const stack = error?.type || !error?.stack ? "" : error.stack.replace(said, "");
  const about = `Pegs & Pins ${build.release} (${build.version})\n${navigator.userAgent}`;
  Curtain.fail(kind, `${`${said}\n${stack}`.replace(/\n+/g, "\n").trim()}\n\n${about}`);
}

const shell = {
  fail: (error) => fail("crash", error),
  // A part that most players never need is fetched when it is first asked for, and then kept.
  async fetchPart(role, pyodide) {
    const file = build.files[role];
    const bytes = await download(role, () => {});
    Python.add(pyodide, role, Unzip.entries(bytes));
    if (file.downloaded && !build.embedded) Keeping.keepPart(file, bytes).catch(() => {});
  },
  hasNewVersion: async () => !build.embedded && navigator.onLine && Boolean(await Keeping.newPage(build)),
  startNewVersion: () => Keeping.startNewVersion(build),
  release: build.release,
  version: build.version,
  relays: build.relays,
  progress: PegsOwnTab.takeProgress(),
  // A host that shows the game in a frame turns away anybody who comes straight to its address.
  shareUrl: window === top && !PegsOwnTab.isOne && location.protocol.startsWith("http") ? location.origin + location.pathname : null,
};

async function download(role, onProgress) {
  const [bytes] = await Downloads.begin(build, [role], onProgress).all;
  return bytes;
}

async function startPython() {
  const { bytes, all, compiled } = Downloads.begin(build, build.start, Curtain.progress);
  performance.mark("loader-started");
  const { script, wasm, pygame, ...zips } = bytes;
  const archives = Object.fromEntries(Object.entries(zips).map(([role, zip]) => [role, zip.then(Unzip.entries)]));
  const fetchPlain = () => (bytes.plain = download("plain", Curtain.progress)).then(Unzip.entries);
  const starting = Python.start({ script, wasm: compiled.wasm, pygame: compiled.pygame, archives }, fetchPlain);
  const [pyodide] = await Promise.all([starting, all, ...Object.values(archives)]);
  return { pyodide, bytes };
}

async function play() {
  const [{ pyodide, bytes }] = await Promise.all([startPython(), PegsSaves.open().then(Curtain.word)]);
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  const title = document.title;
  globalThis.pegsAndPins = PegsPage.start(pyodide, shell);
  // SDL names the page after its window.
  document.title = title;
  if (document.getElementById("failure")) return;
  Curtain.close();
  performance.mark("playable");
  if (!build.embedded) setTimeout(keep, KEEP_AFTER_MS, bytes);
}

async function keep(bytes) {
  try {
    if (await Keeping.keep(build, bytes)) performance.mark("kept");
  } catch (error) {
    console.info("Not kept for offline play:", error);
  }
}

async function recover(error) {
  const lost = error instanceof Downloads.Failure;
  if (build.embedded || !lost) return fail("crash", error);
  try {
    if (await Keeping.returnToLastVersion(build)) return;
  } catch {
    // With no storage there is nothing to fall back on.
  }
  fail("download", error);
}

Curtain.open();
Keeping.tidyAddress();
if (missingFeature()) fail("browser", `This browser lacks ${missingFeature()}.`);
else if (fromDisk && !build.embedded) Curtain.fail("disk", "");
else play().catch(recover);
