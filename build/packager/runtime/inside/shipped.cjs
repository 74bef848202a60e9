// Starts Python from the files that we ship, with the page's own loader, and runs a script's check(settings).
const fs = require("node:fs");
const path = require("node:path");

const job = process.argv[2];
const read = (name) => fs.readFileSync(path.join(job, name));
// Emscripten looks for the first three when it finds itself in Node; Pyodide is told that it is in a page.
Object.assign(globalThis, { require, __dirname, __filename, addEventListener() {} });

async function run() {
  const { Python, Unzip } = new Function(`${read("loader.js")}; return { Python, Unzip };`)();
  const parts = {
    script: read("script"),
    wasm: WebAssembly.compile(read("wasm")),
    library: Unzip.innerFiles(read("library")),
    game: Unzip.innerFiles(read("game")),
    pygame: fs.existsSync(path.join(job, "pygame")) && WebAssembly.compile(read("pygame")),
  };
  // Where a snapshot can be had, the check runs on a second start from it.
  const first = await Python.start(parts);
  const { pyodide } = first.snapshot ? await Python.start({ ...parts, snapshot: first.snapshot }) : first;
  pyodide.runPython(read("script.py").toString());
  const answer = pyodide.globals.get("check")(read("settings.json").toString());
  fs.writeFileSync(path.join(job, "answer.json"), answer);
}

run().then(
  () => process.exit(0),
  (error) => {
    console.error(error.type ? error.message : String(error.stack ?? error.message).slice(-2000));
    process.exit(1);
  },
);
