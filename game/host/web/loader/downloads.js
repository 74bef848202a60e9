// Gets some of the build's files, all at once: from the last visit's copies, or else from their source.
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

  // Our own Response carries the right type, whatever the host calls the file.
  function compiler() {
    let feed;
    const stream = new ReadableStream({ start: (controller) => void (feed = controller) });
    const headers = { "Content-Type": "application/wasm" };
    const compiled = quiet(WebAssembly.compileStreaming(new Response(stream, { headers })));
    // The compiler hangs up on bytes that are not WebAssembly.
    const offer = (action) => void (async () => action())().catch(() => {});
    return { compiled, take: (chunk) => offer(() => feed.enqueue(chunk)), end: () => offer(() => feed.close()) };
  }

  // Returns promises: of each file's `bytes` by role, of `all` of them, and of each `compiled` WebAssembly file.
  function begin(build, roles, onProgress) {
    const abort = new AbortController();
    const shares = new Map();
    let usual = "plain";
    let quietTicks = 0;
    // Counted in ticks and not by the clock, so that a sleeping or busy page is not taken for a stalled host.
    const watch = setInterval(() => {
      if (++quietTicks * TICK_MS >= STALLED_MS) abort.abort();
    }, TICK_MS);

    // The browser hands over unpacked bytes; the bar shows their share of what crosses the wire.
    function advance(file, share) {
      quietTicks = 0;
      shares.set(file, share);
      let [done, total] = [0, 0];
      for (const each of roles.map((role) => build.files[role])) {
        done += each[usual].wire * (shares.get(each) ?? 0);
        total += each[usual].wire;
      }
      onProgress(Math.round(done), total);
    }

    async function download(file, { name, size }, again, onChunk) {
      const bytes = new Uint8Array(size);
      let filled = 0;
      try {
        const source = build.embedded ? Sources.embedded(name) : Sources.fromHost(name, abort.signal, again);
        const reader = (await source).getReader();
        for (let chunk; (chunk = (await reader.read()).value); ) {
          if (filled + chunk.length > size) throw new Error(`it is longer than ${size} bytes`);
          bytes.set(chunk, filled);
          filled += chunk.length;
          advance(file, filled / size);
          onChunk?.(chunk);
        }
        if (filled < size) throw new Error(`only ${filled} of ${size} bytes arrived`);
      } catch (error) {
        const cause = abort.signal.aborted ? `nothing arrived for ${STALLED_MS / 1000} seconds` : error.message;
        throw new Failure(`${name}: ${cause}`);
      }
      return bytes;
    }

    // Null if it is damaged. Nothing is handed on before its hash is checked, but compiling goes on meanwhile.
    async function fetchAs(form, file, again) {
      const wasm = file.name.endsWith(".wasm") ? compiler() : null;
      const arrived = await download(file, file[form], again, wasm?.take);
      wasm?.end();
      const bytes = file[form].zipped ? await Unzip.inner(arrived).catch(() => null) : arrived;
      // In the single page, gzip has checked it.
      return bytes && (build.embedded || (await Intact.file(file, bytes))) ? { bytes, compiled: wasm?.compiled } : null;
    }

    async function get(file) {
      const kept = build.embedded ? null : await Keeping.read(file);
      const compiled = kept && file.name.endsWith(".wasm") && quiet(WebAssembly.compile(kept));
      if (kept && (await Intact.file(file, kept))) {
        // Not shown unless something else is downloaded: painting the bar would only slow the start.
        shares.set(file, 1);
        return { bytes: kept, compiled };
      }
      file.downloaded = true;
      if (await Sources.hasBrotli(build, abort.signal)) usual = "brotli";
      const first = usual === "brotli" ? fetchAs(usual, file).catch(() => null) : fetchAs(usual, file);
      const copy = (await first) ?? (await fetchAs("plain", file, true));
      if (!copy) throw new Failure(`${file.plain.name}: it arrived damaged`);
      return copy;
    }

    // With no worker, nothing is likely to be kept, and the question need not wait for the cache's answer.
    if (!navigator.serviceWorker?.controller) Sources.hasBrotli(build, abort.signal);
    const [bytes, compiled] = [{}, {}];
    for (const role of roles) {
      const got = get(build.files[role]);
      bytes[role] = got.then((result) => result.bytes);
      compiled[role] = got.then((result) => result.compiled);
    }
    const all = Promise.all([...Object.values(bytes), ...Object.values(compiled)]);
    return { bytes, compiled, all: all.finally(() => clearInterval(watch)) };
  }

  return { begin, Failure };
})();
