// Python's memory with the game imported but not yet started, so it holds no seed, secret or setting.
// Restoring it is much quicker than starting Python and importing again.
const Snapshot = (() => {
  const PAGE_BYTES = 65536;

  // What must be the same, before Python runs, for one start's memory to be valid in another.
  const layout = (module) => [module.wasmTable.length, module._sbrk(0), globalThis.navigator?.userAgent].join();

  // The JavaScript objects that Python holds on to by number. Pyodide's own list expects its event loop.
  function expectReferences(API) {
    API.getExpectedKeys = () => [null, API.config.jsglobals, API.public_api];
  }

  // Null if Python holds any other JavaScript object, which no later page would have.
  function take(module, layout) {
    try {
      expectReferences(module.API);
      const references = module.API.serializeHiwireState();
      return { layout, references, functions: module.wasmTable.length, memory: module.HEAPU8.slice(0, module._sbrk(0)) };
    } catch (error) {
      console.info("No snapshot:", error);
      return null;
    }
  }

  function restore(module, { references, functions, memory }) {
    const { API, wasmTable } = module;
    if (memory.length > module.HEAPU8.length) module.growMemory(memory.length + PAGE_BYTES);
    module.HEAPU8.set(memory);
    // The one slot added since held pygame-ce's init function, which is never called again.
    wasmTable.grow(functions - wasmTable.length);
    expectReferences(API);
    // Its only use is to import what is already imported, and it would wake Python's whole compiler.
    API.rawRun = () => [0, ""];
    return API.finalizeBootstrap(references);
  }

  return { layout, take, restore };
})();
