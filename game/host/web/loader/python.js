// Starts Pyodide from bytes in hand. Its own loader fetches by address, and hangs if that goes wrong.
// This speaks to the private interface of the pinned version; every build runs it under Node first.
const Python = (() => {
  const LIBRARY = "/lib/python3.13";
  const PYGAME = `${LIBRARY}/pygame/base.cpython-313-wasm32-emscripten.so`;
  const GAME = "/app";
  // Without PYTHONINSPECT, Python would shut down when its main function returns.
  const ENVIRONMENT = { PYTHONINSPECT: "1", PYTHONPATH: GAME, HOME: GAME, SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#canvas" };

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
    // Python looks for the file, and Emscripten then finds it already loaded.
    module.FS.writeFile(PYGAME, "");
    module.preloadedWasm[PYGAME] = module.loadWebAssemblyModule(compiled, { nodelete: true }, PYGAME, {});
  }

  function boot(module) {
    const status = module._main(0, 0);
    if (status) throw new Error(`Python did not start: status ${status}.`);
    return module.API.finalizeBootstrap();
  }

  // Each part may be a promise, and is awaited as late as it can be. `pygame` is our own build of it; any other
  // is in the library. Returns Pyodide with the game imported, and a new snapshot if one was taken.
  async function start({ script, wasm, library, game, pygame, snapshot }) {
    const module = await createModule(await script, wasm);
    install(module.FS, LIBRARY, await library);
    install(module.FS, GAME, await game);
    if (pygame) preload(module, await pygame);
    performance.mark("runtime-linked");
    const layout = Snapshot.layout(module);
    const earlier = pygame && (await snapshot);
    const restored = earlier?.layout === layout;
    const pyodide = restored ? Snapshot.restore(module, earlier) : boot(module);
    module.API.initializeStreams(() => null, console.log, console.warn);
    // SDL unwinds the stack on purpose, which Pyodide would take for a crash.
    module.API._skip_unwind_fatal_error = true;
    performance.mark(restored ? "python-restored" : "python-started");
    if (restored) return { pyodide };
    pyodide.pyimport("main").destroy();
    performance.mark("game-imported");
    return { pyodide, snapshot: pygame && Snapshot.take(module, layout) };
  }

  return { start, add: (FS, files) => install(FS, GAME, files) };
})();
