// Starts Pyodide from bytes in hand. Its own loader fetches by address, and hangs if that goes wrong.
// This speaks to the private interface of the pinned version; every build runs it under Node first.
const Python = (() => {
  const LIBRARY = "/lib/python3.13";
  const PYGAME = "pygame/base.cpython-313-wasm32-emscripten.so";
  const GAME = "/app";
  const FOLDERS = { library: LIBRARY, plain: "" };
  const PLAIN_FILE = 0o100666;
  // The same on every machine, as the snapshot needs. Without PYTHONINSPECT, Python would shut down when its main
  // function returns.
  const ENVIRONMENT = {
    LANG: "C.UTF-8",
    PYTHONHASHSEED: "0",
    PYTHONINSPECT: "1",
    PYTHONNODEBUGRANGES: "1",
    PYTHONPATH: GAME,
    HOME: GAME,
    SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#canvas",
  };

  // Straight into the file system's nodes: writing each file by its path takes ten times as long.
  function install(FS, role, files) {
    const folders = new Map();
    for (const [name, contents] of files) {
      const path = `${FOLDERS[role] ?? GAME}/${name}`;
      const [folder, file] = path.split(/\/(?=[^/]*$)/);
      if (!folders.has(folder)) {
        FS.mkdirTree(folder);
        folders.set(folder, FS.lookupPath(folder).node);
      }
      const node = FS.filesystems.MEMFS.createNode(folders.get(folder), file, PLAIN_FILE, 0);
      Object.assign(node, { contents, usedBytes: contents.length });
    }
  }

  // Nothing calls OpenGL, and the build drops its 270 functions. Pyodide still imports them and their addresses.
  function withoutOpenGL(imports, standIn) {
    return new Proxy({}, { get: (_, name) => (name.startsWith("emscripten_gl") ? standIn : imports[name]) });
  }

  function createModule(script, wasm) {
    const create = new Function(`${new TextDecoder().decode(script)}\nreturn _createPyodideModule;`)();
    const marker = {};
    const sentinel = { create_sentinel: () => marker, is_sentinel: (value) => value === marker };
    async function instantiate(imports, receive) {
      const compiled = await wasm;
      performance.mark("runtime-compiled");
      const linked = {
        ...imports,
        sentinel,
        env: withoutOpenGL(imports.env, () => {}),
        "GOT.func": withoutOpenGL(imports["GOT.func"], new WebAssembly.Global({ value: "i32", mutable: true })),
      };
      receive(await WebAssembly.instantiate(compiled, linked), compiled);
    }
    return new Promise((resolve, reject) => {
      create({
        API: {
          config: { jsglobals: globalThis },
          runtimeEnv: { IN_BROWSER: true, IN_BROWSER_MAIN_THREAD: true },
        },
        thisProgram: "python",
        noInitialRun: true,
        noImageDecoding: true,
        noAudioDecoding: true,
        preRun: [(module) => Object.assign(module.ENV, ENVIRONMENT)],
        instantiateWasm: (imports, receive) => instantiate(imports, receive).catch(reject),
      }).then(resolve, reject);
    });
  }

  // Linked before Python runs, pygame-ce lies at the same addresses in every start, as a snapshot needs.
  function preload(module, compiled) {
    // Pyodide has given one slot of the table to a helper, unless the browser cannot compile that.
    if (!module._PyEM_CountArgsPtr) module.wasmTable.grow(1);
    // Python looks for the file, and Emscripten then finds it already loaded.
    install(module.FS, "library", [[PYGAME, new Uint8Array()]]);
    const path = `${LIBRARY}/${PYGAME}`;
    module.preloadedWasm[path] = module.loadWebAssemblyModule(compiled, { nodelete: true }, path, {});
  }

  function boot(module) {
    const status = module._main(0, 0);
    if (status) throw new Error(`Python did not start: status ${status}.`);
    return module.API.finalizeBootstrap();
  }

  // Each part may be a promise, and is awaited as late as it can be. `pygame` is our own build of it; any other
  // is in the library. `archives` holds files by role.
  async function link({ script, wasm, pygame, archives }) {
    const module = await createModule(await script, wasm);
    if (pygame) preload(module, await pygame);
    for (const [role, files] of Object.entries(archives)) install(module.FS, role, await files);
    performance.mark("runtime-linked");
    return module;
  }

  // Returns Pyodide with the game imported.
  function run(module, snapshot) {
    const pyodide = snapshot ? Snapshot.restore(module, snapshot) : boot(module);
    module.API.initializeStreams(() => null, console.log, console.warn);
    // SDL unwinds the stack on purpose, which Pyodide would take for a crash.
    module.API._skip_unwind_fatal_error = true;
    if (!snapshot) pyodide.pyimport("main").destroy();
    performance.mark(snapshot ? "python-restored" : "python-started");
    return pyodide;
  }

  // Where the snapshot does not fit, Python starts anew, with the modules that the snapshot would have brought.
  async function start({ archives: { snapshot, ...archives }, ...programs }, fetchPlain) {
    const [module, memory] = await Promise.all([link({ ...programs, archives }), snapshot]);
    try {
      return run(module, memory);
    } catch (error) {
      if (!memory) throw error;
      console.info("Starting without the snapshot:", error);
    }
    const plain = await fetchPlain();
    const fresh = await link({ ...programs, archives: { ...archives, plain } });
    Snapshot.putBackFrozen(fresh, plain);
    return run(fresh);
  }

  function add(pyodide, role, files) {
    install(pyodide.FS, role, files);
    // Python remembers which files and folders it has not found.
    pyodide.pyimport("sys").path_importer_cache.clear();
  }

  return { start, link, run, add };
})();
