// Starts Pyodide from bytes in hand. Its own loader fetches by address, and hangs if that goes wrong.
// This speaks to the private interface of the pinned version; every build runs it under Node first.
const Python = (() => {
  const LIBRARY = "/lib/python3.13";
  const GAME = "/app";

  function install(FS, folder, files) {
    const made = new Set();
    for (const [name, content] of files) {
      const path = `${folder}/${name}`;
      const parent = path.slice(0, path.lastIndexOf("/"));
      if (!made.has(parent)) FS.mkdirTree(parent);
      made.add(parent);
      FS.writeFile(path, content, { canOwn: true });
    }
  }

  function createModule(script, wasm, environment) {
    const create = new Function(`${new TextDecoder().decode(script)}\nreturn _createPyodideModule;`)();
    const marker = {};
    const sentinel = { create_sentinel: () => marker, is_sentinel: (value) => value === marker };
    return new Promise((resolve, reject) => {
      create({
        API: {
          config: { jsglobals: globalThis },
          runtimeEnv: { IN_BROWSER: true, IN_BROWSER_MAIN_THREAD: true },
        },
        noInitialRun: true,
        noImageDecoding: true,
        noAudioDecoding: true,
        preRun: [(module) => Object.assign(module.ENV, environment)],
        instantiateWasm(imports, receive) {
          Promise.resolve(wasm)
            .then(async (compiled) => {
              receive(await WebAssembly.instantiate(compiled, { ...imports, sentinel }), compiled);
            })
            .catch(reject);
        },
      }).then(resolve, reject);
    });
  }

  // Each part may be a promise, and is awaited as late as it can be.
  async function start({ script, wasm, library, game, environment }) {
    // Without PYTHONINSPECT, Python would shut down when its main function returns.
    const settings = { PYTHONINSPECT: "1", PYTHONPATH: GAME, HOME: GAME, ...environment };
    const module = await createModule(await script, wasm, settings);
    install(module.FS, LIBRARY, await library);
    install(module.FS, GAME, await game);
    const status = module._main(0, 0);
    if (status) throw new Error(`Python did not start: status ${status}.`);
    const pyodide = module.API.finalizeBootstrap();
    module.API.initializeStreams(() => null, console.log, console.warn);
    // SDL unwinds the stack on purpose, which Pyodide would take for a crash.
    module.API._skip_unwind_fatal_error = true;
    return pyodide;
  }

  return { start };
})();
