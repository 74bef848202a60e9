// Python's memory with the game imported but not yet started, so it holds no seed, secret or setting.
// The build takes it. Restoring it is much quicker than starting Python and importing.
const Snapshot = (() => {
  // What must be the same, before Python runs, for the build's memory to be valid here.
  const layout = (module) => [module.wasmTable.length, module._sbrk(0)].join();

  // The JavaScript objects that Python holds on to by number. Pyodide's own list expects its event loop.
  function expectReferences(API) {
    API.getExpectedKeys = () => [null, API.config.jsglobals, API.public_api];
  }

  // `bytes` holds only what Python changed. `runs` says where: how many bytes to pass over, and how many to write.
  function restore(module, files) {
    const { API, wasmTable } = module;
    const about = JSON.parse(new TextDecoder().decode(files.get("about.json")));
    if (about.layout !== layout(module)) throw new Error(`Memory is laid out as ${layout(module)}, not ${about.layout}.`);
    if (about.end > module.HEAPU8.length) module.growMemory(about.end);
    const [runs, bytes] = [new Uint32Array(new Uint8Array(files.get("runs")).buffer), files.get("bytes")];
    for (let run = 0, from = 0, to = 0; run < runs.length; run += 2) {
      const [gap, length] = [runs[run], runs[run + 1]];
      module.HEAPU8.set(bytes.subarray(from, from + length), to + gap);
      from += length;
      to += gap + length;
    }
    // The one slot added since held pygame-ce's init function, which is never called again.
    wasmTable.grow(about.functions - wasmTable.length);
    expectReferences(API);
    // Its only use is to import what is already imported, and it would wake Python's whole compiler.
    API.rawRun = () => [0, ""];
    return API.finalizeBootstrap(about.references);
  }

  // Python's first modules lie in its static data, and the build has blanked them there. Each file names its address.
  function putBackFrozen(module, files) {
    for (const [name, bytes] of files) if (name.startsWith("frozen/")) module.HEAPU8.set(bytes, Number(name.split("/")[1]));
  }

  return { layout, expectReferences, restore, putBackFrozen };
})();
