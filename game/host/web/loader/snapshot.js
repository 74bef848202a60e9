// Python's memory with the game imported but not yet started, so it holds no seed, secret or setting.
// Restoring it is much quicker than starting Python and importing again.
const Snapshot = (() => {
  // What must be the same, before Python runs, for one start's memory to be valid in another.
  const layout = (module) => [module.wasmTable.length, module._sbrk(0), globalThis.navigator?.userAgent].join();

  // Memory is static data, then the stack, then the heap. The stack is idle, and a third of it all.
  const stack = ({ GOT }) => [GOT.__stack_low.value, GOT.__stack_high.value];

  // Only against accidents, and several times quicker than SHA-256.
  function checksum(memory) {
    const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length >> 2);
    let sum = memory.length;
    for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 16777619) + words[at]) | 0;
    return sum;
  }

  // The JavaScript objects that Python holds on to by number. Pyodide's own list expects its event loop.
  function expectReferences(API) {
    API.getExpectedKeys = () => [null, API.config.jsglobals, API.public_api];
  }

  // Null if Python holds any other JavaScript object, which no later page would have.
  function take(module, layout) {
    try {
      expectReferences(module.API);
      const references = module.API.serializeHiwireState();
      const [low, high] = stack(module);
      const heap = module.HEAPU8.subarray(high, module._sbrk(0));
      const memory = new Uint8Array(low + heap.length);
      memory.set(module.HEAPU8.subarray(0, low));
      memory.set(heap, low);
      return { layout, references, functions: module.wasmTable.length, memory };
    } catch (error) {
      console.info("No snapshot:", error);
      return null;
    }
  }

  function restore(module, { references, functions, memory }) {
    const { API, wasmTable } = module;
    const [low, high] = stack(module);
    const size = memory.length + high - low;
    if (size > module.HEAPU8.length) module.growMemory(size);
    module.HEAPU8.set(memory.subarray(0, low));
    module.HEAPU8.set(memory.subarray(low), high);
    // The one slot added since held pygame-ce's init function, which is never called again.
    wasmTable.grow(functions - wasmTable.length);
    expectReferences(API);
    // Its only use is to import what is already imported, and it would wake Python's whole compiler.
    API.rawRun = () => [0, ""];
    return API.finalizeBootstrap(references);
  }

  function toResponse({ memory, ...about }) {
    const About = encodeURIComponent(JSON.stringify({ ...about, checksum: checksum(memory) }));
    return new Response(memory, { headers: { About } });
  }

  async function fromResponse(response) {
    const about = JSON.parse(decodeURIComponent(response.headers.get("About")));
    const memory = new Uint8Array(await response.arrayBuffer());
    return checksum(memory) === about.checksum ? { ...about, memory } : null;
  }

  return { layout, take, restore, toResponse, fromResponse };
})();
