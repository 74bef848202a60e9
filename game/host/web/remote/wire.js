// The sockets of one table, as game/core/network.py describes them. Python decides when each is used.
const Wire = (() => {
  const MOST_LETTERS = 16_000;
  const [MOST_MESSAGES, WITHIN_MS] = [300, 5000];
  const MOST_UNANSWERED = 50;
  const [CLOCK_PATIENCE_MS, CLOCK_SLACK_MS] = [1500, 120_000];
  const ASLEEP_MS = 10_000;
  const subscription = (line) => `table${line.asked}`;
  const words = (reason) => (typeof reason === "string" ? reason.slice(0, 200) : "");

  // Relays refuse events from a wrong clock. The page's own host, if there is one, knows the time.
  async function clockError() {
    if (!location.protocol.startsWith("http")) return 0;
    const signal = AbortSignal.timeout(CLOCK_PATIENCE_MS);
    const { headers } = await fetch(location.pathname, { method: "HEAD", cache: "no-store", signal });
    // A cache's Date may be fresh, or as old as its Age. So the time is between Date and their sum, and
    // a clock outside that is set to the early end: relays forgive the past more than the future.
    const [error, age] = [Date.parse(headers.get("Date")) - Date.now(), 1000 * Number(headers.get("Age")) || 0];
    return error > CLOCK_SLACK_MS || error + age < -CLOCK_SLACK_MS ? error : 0;
  }

  function open(code, privateKey, tell) {
    const sockets = new Map();
    const listening = new AbortController();
    const report = (...event) => listening.signal.aborted || tell(...event);
    let [keys, alarm, correction, hiddenAt] = [null, 0, 0, Infinity];

    Promise.all([Keys.make(code, privateKey), clockError().catch(() => 0)]).then((made) => {
      [keys, correction] = made;
      report("ready", keys.ownKey);
    });
    addEventListener("online", () => report("woke"), listening);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) report("dozing");
      else if (Date.now() - hiddenAt > ASLEEP_MS) report("woke");
      hiddenAt = document.hidden ? Date.now() : Infinity;
    }, listening);

    async function read(line, text) {
      const [kind, subject, detail, reason] = JSON.parse(text);
      if (kind === "OK" && (line.stamps.has(subject) || subject === "")) {
        return ["answered", line.stamps.get(subject) ?? 0, detail === true, words(reason)];
      }
      if (kind === "EVENT") return readEvent(line, detail);
      if (subject !== subscription(line)) return null;
      if (kind === "EOSE") line.isLive = true;
      return kind === "EOSE" ? ["caught_up"] : kind === "CLOSED" ? ["closed", words(detail)] : null;
    }

    async function readEvent(line, event) {
      // The echo of an event that has just been sent says as much as an OK, and a repeat says nothing.
      if (line.isLive && line.stamps.has(event.id)) return ["answered", line.stamps.get(event.id), true, ""];
      const message = await keys.unwrap(event);
      if (line.isLive && line.latest === message.join()) return null;
      line.latest = message.join();
      return ["received", ...message];
    }

    function connect(url) {
      // Both ways, each message waits for the one before, since the keys work asynchronously.
      const line = { stamps: new Map(), reading: Promise.resolve(), writing: Promise.resolve(), count: 0, since: 0, asked: 0 };
      const pass = (name, ...details) => sockets.get(url) === line && report(name, url, ...details);
      sockets.set(url, line);
      try {
        line.socket = new WebSocket(url);
      } catch {
        return void setTimeout(pass, 0, "closed");
      }
      line.socket.onopen = () => pass("opened");
      line.socket.onclose = () => line.reading.then(() => pass("closed"));
      line.socket.onmessage = ({ data, timeStamp }) => {
        if (timeStamp - line.since > WITHIN_MS) [line.count, line.since] = [0, timeStamp];
        if (++line.count > MOST_MESSAGES) return void line.socket.close();
        if (typeof data !== "string" || data.length > MOST_LETTERS) return;
        line.reading = line.reading.then(() => read(line, data).then((event) => event && pass(...event), () => {}));
      };
    }

    function disconnect(url) {
      sockets.get(url)?.socket?.close();
      sockets.delete(url);
    }

    function write({ socket }, message) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    }

    function send(url, sealed, stamp, expiry) {
      const line = sockets.get(url);
      line.writing = line.writing.then(async () => {
        const event = await keys.wrap(sealed, stamp, expiry);
        if (line.stamps.size >= MOST_UNANSWERED) line.stamps.delete(line.stamps.keys().next().value);
        line.stamps.set(event.id, stamp);
        write(line, ["EVENT", event]);
      });
    }

    return {
      connect,
      disconnect,
      send,
      ask(url) {
        // Some relays ignore a REQ that equals an open one. With a new name, a reply to the CLOSE ends nothing.
        const line = sockets.get(url);
        if (line.asked) write(line, ["CLOSE", subscription(line)]);
        [line.isLive, line.asked] = [false, line.asked + 1];
        write(line, ["REQ", subscription(line), keys.filter]);
      },
      set_alarm(seconds) {
        clearTimeout(alarm);
        alarm = setTimeout(report, Math.ceil(seconds * 1000) + 1, "rang");
      },
      close() {
        listening.abort();
        clearTimeout(alarm);
        [...sockets.keys()].forEach(disconnect);
      },
      ticks: () => performance.now() / 1000,
      unix_time: () => (Date.now() + correction) / 1000,
    };
  }

  function qrCode(text) {
    const code = leanQr.generate(text, { minCorrectionLevel: leanQr.correction.L });
    const row = (_, y) => Array.from({ length: code.size }, (_, x) => Number(code.get(x, y))).join("");
    return Array.from({ length: code.size }, row).join(" ");
  }

  return { open, qrCode };
})();
