// A job's files, and the page's own loader to start Python from them. The job's folder is the one argument.
const fs = require("node:fs");
const path = require("node:path");

const folder = process.argv[2];
const read = (name) => fs.readFileSync(path.join(folder, name));
// Emscripten looks for the first three when it finds itself in Node; Pyodide is told that it is in a page.
Object.assign(globalThis, { require, __dirname, __filename, addEventListener() {} });
const loader = new Function(`${read("loader.js")}; return { Python, Snapshot, Unzip };`)();

function write(name, content) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), content);
}

const parts = (roles) => ({
  script: read("script"),
  wasm: WebAssembly.compile(read("wasm")),
  pygame: fs.existsSync(path.join(folder, "pygame")) && WebAssembly.compile(read("pygame")),
  archives: Object.fromEntries(roles.map((role) => [role, loader.Unzip.entries(read(role))])),
});

// `work` takes the job's settings, and returns its answer.
function perform(work) {
  work(JSON.parse(read("settings.json"))).then(
    (answer) => {
      write("answer.json", JSON.stringify(answer));
      process.exit(0);
    },
    (error) => {
      console.error(error.type ? error.message : String(error.stack ?? error.message).slice(-2000));
      process.exit(1);
    },
  );
}

module.exports = { ...loader, read, write, parts, perform };
