// Reads the zips that our build writes, with the browser's own inflater.
const Unzip = (() => {
  const END_RECORD_BYTES = 22;
  const DEFLATED = 8;

  function entries(bytes) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const short = (at) => view.getUint16(at, true);
    const long = (at) => view.getUint32(at, true);
    const end = bytes.length - END_RECORD_BYTES;
    if (end < 0 || long(end) !== 0x06054b50) throw new Error("An archive is damaged.");
    const decoder = new TextDecoder();
    const found = new Map();
    for (let at = long(end + 16); at < end; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
      const header = long(at + 42);
      const start = header + 30 + short(header + 26) + short(header + 28);
      found.set(decoder.decode(bytes.subarray(at + 46, at + 46 + short(at + 28))), {
        deflated: short(at + 10) === DEFLATED,
        data: bytes.subarray(start, start + long(at + 20)),
      });
    }
    return found;
  }

  async function inflated({ deflated, data }) {
    if (!deflated) return data;
    const stream = new Response(data).body.pipeThrough(new DecompressionStream("deflate-raw"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  // Name -> content. An inner zip is opened in place: stored whole and then deflated, its files
  // share one dictionary and cost one call of the inflater.
  async function files(bytes, folder = "") {
    const found = new Map();
    for (const [name, entry] of entries(bytes)) {
      const content = await inflated(entry);
      if (!name.endsWith(".zip")) found.set(name.slice(folder.length), content);
      else for (const [inner, { data }] of entries(content)) found.set(inner, data);
    }
    return found;
  }

  return { files };
})();
