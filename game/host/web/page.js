// Joins the game to the page. Frames are asked for only while something is changing.
const PegsPage = {
  start(pyodide, shell) {
    const DAY_WATCH_MS = 10_000;
    const WARM_UP_AFTER_MS = 150;
    const stage = document.getElementById("stage");
    const canvas = document.getElementById("canvas");
    const elements = new PegsElements(stage);
    const notches = stage.appendChild(Object.assign(document.createElement("div"), { id: "notches" }));
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const reduced = matchMedia("(prefers-reduced-motion: reduce)");
    const keepHistory = pegsHistory(() => send(["back"]));
    const links = pegsLinks();
    const keepFieldInSight = pegsLift(stage, canvas);
    const releases = pegsReleases(shell, send);
    let shown = null;
    let focus = "";
    let asked = false;
    let busy = false;
    let failed = false;
    let size = [];
    let knownInsets = "";
    let knownRatio = 0;
    let warming;

    function insets() {
      const padding = getComputedStyle(notches);
      return ["Top", "Right", "Bottom", "Left"].map((side) => parseFloat(padding[`padding${side}`]) || 0);
    }

    function viewport() {
      [knownInsets, knownRatio] = [String(insets()), devicePixelRatio];
      // A phone's keyboard must not push the field that it serves onto another page.
      const typing = document.activeElement?.dataset?.kind === "textbox" && matchMedia("(pointer: coarse)").matches;
      // Safari's innerWidth shrinks under a pinch.
      const room = [stage.clientWidth, stage.clientHeight];
      if (!typing || room[0] !== size[0] || room[1] > size[1]) size = room;
      stage.style.setProperty("--width", `${size[0]}px`);
      stage.style.setProperty("--height", `${size[1]}px`);
      return [...size, devicePixelRatio, insets(), dark.matches, reduced.matches];
    }

    // Once the game is running, the focus is never taken from a page around the frame.
    function refocus(always) {
      const element = elements.byId.get(focus);
      if (element && element !== document.activeElement && (always || document.hasFocus())) {
        busy = true;
        element.focus({ preventScroll: true });
        busy = false;
      }
    }

    // Runs Python, and then shows what it published. Events that this itself causes are dropped.
    function run(call) {
      if (busy || failed) return false;
      const hadFocus = document.hasFocus();
      const focusBefore = focus;
      try {
        busy = true;
        const result = call();
        if (shown) {
          const page = JSON.parse(shown);
          shown = null;
          elements.show(page);
          focus = page.focus;
          keepHistory(page.depth);
          releases.follow(page.depth);
          links.hold(page.link);
          const root = document.documentElement;
          if (root.lang !== page.language) root.lang = page.language;
          if (root.dataset.theme !== page.theme) root.dataset.theme = page.theme;
          if (focus !== focusBefore || !elements.root.contains(document.activeElement)) refocus(hadFocus);
          keepFieldInSight();
        }
        return result;
      } catch (error) {
        failed = true;
        links.hold("");
        elements.root.remove();
        shell.fail(error);
        return false;
      } finally {
        busy = false;
      }
    }

    function wake() {
      if (asked || failed) return;
      asked = true;
      requestAnimationFrame((now) => {
        // A frame is not always told that its pixel ratio has changed.
        if (devicePixelRatio !== knownRatio) resize();
        asked = false;
        if (game.frame(now)) wake();
        else warmUpIn(WARM_UP_AFTER_MS);
      });
    }

    function send(event) {
      const used = run(() => sendToGame(JSON.stringify(event)));
      // Every move's write is answered, and that needs no frame.
      if (used || event[0] !== "answer") wake();
      return used;
    }

    // A few milliseconds at a time, and never while a frame is due.
    function warmUpIn(delay) {
      clearTimeout(warming);
      warming = setTimeout(() => !asked && run(() => bridge.warm_up()) && warmUpIn(0), delay);
    }

    const readFile = (path) => pyodide.FS.readFile(path);
    const page = {
      ...pegsServices(pyodide, send),
      ...pegsNetwork(pyodide, shell, send),
      ...pegsBell(readFile, send),
      ...pegsSystemFonts(canvas, readFile),
      ...pegsPrinting(send),
      ...pegsDates(),
      ...pegsSound(readFile),
      release: shell.release,
      version: shell.version,
      update: releases.update,
      publish: (json) => void (shown = json),
    };
    const setting = [shell.shareUrl ?? null, [...navigator.languages], viewport()];
    const bridge = pyodide.pyimport("game.host.browser").Bridge(page, JSON.stringify(setting));
    const [sendToGame, drawFrame] = [bridge.send.copy(), bridge.frame.copy()];
    const game = { pyodide, bridge, send, offered: () => PegsOwnTab.offered, frame: (now) => run(() => drawFrame(now)) };

    const open = (link) => link && send(["link", link]);
    const resize = () => send(["resize", ...viewport()]);
    (function watchRatio() {
      const changed = () => (resize(), watchRatio());
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
    })();
    addEventListener("resize", resize);
    new ResizeObserver(() => String(insets()) === knownInsets || resize()).observe(notches, { box: "border-box" });
    screen.orientation?.addEventListener("change", resize);
    for (const query of [dark, reduced]) query.addEventListener("change", resize);
    addEventListener("hashchange", () => open(links.newInAddress()));
    PegsSaves.watch(() => send(["storage"]));
    // A timer set for midnight would sleep with the device, and miss a change of clock or time zone.
    let day = new Date().toDateString();
    function watchDay() {
      const before = day;
      day = new Date().toDateString();
      if (day !== before) send(["day"]);
    }
    setInterval(watchDay, DAY_WATCH_MS);
    addEventListener("focus", watchDay);
    document.addEventListener("visibilitychange", () => (document.hidden ? send(["leave"]) : (send(["return"]), watchDay())));
    addEventListener("online", () => send(["return"]));
    addEventListener("pagehide", () => send(["leave"]));
    // A phone short of memory empties the canvas of a hidden tab.
    canvas.addEventListener("contextrestored", () => send(["repaint"]));
    pegsKeys(stage, send);
    pegsPointers(stage, canvas, send, refocus);

    canvas.setAttribute("aria-hidden", "true");
    const [inAddress, held] = [links.inAddress(), links.takeHeld()];
    if (shell.progress) send(["progress", shell.progress]);
    open(inAddress || held);
    if (drawFrame(performance.now())) wake();
    run(() => {});
    refocus(true);
    warmUpIn(WARM_UP_AFTER_MS);
    return game;
  },
};
