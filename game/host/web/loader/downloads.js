// Gets the build's files, all at once: from the page itself, from the last visit's copies, or from the host.
const Downloads = (() => {
  const STALLED_MS = 15000;
  const TICK_MS = 1000;

  class Failure extends Error {
    name = "DownloadFailure";
  }

  // For a promise that nobody will wait for if its bytes turn out to be damaged.
  function quiet(promise) {
    promise.catch(() => {});
    return promise;
  }

  async function embedded(file) {
    if (document.readyState === "loading") {
      await new Promise((ready) => addEventListener("DOMContentLoaded", ready));
    }
    const holder = document.getElementById(file.name);
    holder.remove();
    const packed = Uint8Array.fromBase64
      ? new Response(Uint8Array.fromBase64(holder.textContent))
      : await fetch(`data:application/gzip;base64,${holder.textContent}`);
    return packed.body.pipeThrough(new DecompressionStream("gzip"));
  }

  async function fromHost(file, signal, again) {
    // After a failure, the browser's HTTP cache may hold the very bytes that caused it.
    const distrusted = again || performance.getEntriesByType("navigation")[0]?.type === "reload";
    const response = await fetch(file.name, { signal, cache: distrusted ? "reload" : "default" });
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    return response.body;
  }

  // Returns promises: of each file's `bytes` by role, of `all` of them, and of each `compiled` WebAssembly file.
  function begin(build, onProgress) {
    const files = Object.values(build.files);
    const total = files.reduce((sum, file) => sum + file.wire, 0);
    const abort = new AbortController();
    let done = 0;
    let quietTicks = 0;
    // Counted in ticks and not by the clock, so that a sleeping or busy page is not taken for a stalled host.
    const watch = setInterval(() => {
      if (++quietTicks * TICK_MS >= STALLED_MS) abort.abort();
    }, TICK_MS);

    // The browser hands over unpacked bytes; the bar shows their share of what crosses the wire.
    function advance(file, count) {
      quietTicks = 0;
      done += (count * file.wire) / file.size;
      onProgress(Math.min(Math.round(done), total), total);
    }

    async function download(file, again, onChunk) {
      file.downloaded = true;
      const bytes = new Uint8Array(file.size);
      let filled = 0;
      try {
        const reader = (await (build.embedded ? embedded(file) : fromHost(file, abort.signal, again))).getReader();
        for (let chunk; (chunk = (await reader.read()).value); filled += chunk.length) {
          if (filled + chunk.length > file.size) throw new Error(`it is longer than ${file.size} bytes`);
          bytes.set(chunk, filled);
          advance(file, chunk.length);
          onChunk?.(chunk);
        }
        if (filled < file.size) throw new Error(`only ${filled} of ${file.size} bytes arrived`);
      } catch (error) {
        const cause = abort.signal.aborted ? `nothing arrived for ${STALLED_MS / 1000} seconds` : error.message;
        throw new Failure(`${file.name}: ${cause}`);
      }
      return bytes;
    }

    // Our own Response carries the right type, whatever the host calls the file.
    async function downloadAndCompile(file, again) {
      let feed;
      const stream = new ReadableStream({ start: (controller) => void (feed = controller) });
      const headers = { "Content-Type": "application/wasm" };
      const compiled = quiet(WebAssembly.compileStreaming(new Response(stream, { headers })));
      // The compiler hangs up on bytes that are not WebAssembly.
      const offer = (action) => void (async () => action())().catch(() => {});
      const bytes = await download(file, again, (chunk) => offer(() => feed.enqueue(chunk)));
      offer(() => feed.close());
      return { bytes, compiled };
    }

    // Nothing is handed on before its hash is checked. Compiling goes on meanwhile.
    async function get(file) {
      const isWasm = file.name.endsWith(".wasm");
      const kept = build.embedded ? null : await Keeping.read(file);
      const compiled = kept && isWasm && quiet(WebAssembly.compile(kept));
      if (kept && (await Intact.file(file, kept))) {
        // Not shown unless something else is downloaded: painting the bar would only slow the start.
        done += file.wire;
        return { bytes: kept, compiled };
      }
      for (const again of [false, true]) {
        const copy = isWasm ? await downloadAndCompile(file, again) : { bytes: await download(file, again) };
        // In the single page, gzip has checked it.
        if (build.embedded || (await Intact.file(file, copy.bytes))) return copy;
        done -= file.wire;
      }
      throw new Failure(`${file.name}: it arrived damaged`);
    }

    const [bytes, compiled] = [{}, {}];
    for (const [role, file] of Object.entries(build.files)) {
      const got = get(file);
      bytes[role] = got.then((result) => result.bytes);
      compiled[role] = got.then((result) => result.compiled);
    }
    const all = Promise.all([...Object.values(bytes), ...Object.values(compiled)]);
    return { bytes, compiled, all: all.finally(() => clearInterval(watch)) };
  }

  return { begin, Failure };
})();
