// Runs in the page beside the game: plays it, and counts what it does.
() => {
  const game = pegsAndPins;
  const element = (id) => document.querySelector(`[data-id="${id}"]`);
  const press = (id) => game.send(["press", id, "touch"]);
  const key = (name) => () => game.send(["key", name, false]);
  const nextFrame = () => new Promise(probe.requestFrame);
  const probe = (globalThis.probe = { paints: 0, requests: 0, frames: 0, matches: 0, costs: [] });

  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    probe.paints++;
    putImageData.apply(this, given);
  };
  probe.requestFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => (probe.requests++, probe.requestFrame(callback));

  const { frame } = game;
  let busy = false;
  let afterInput = false;
  game.frame = (now) => {
    const [paints, began] = [probe.paints, performance.now()];
    busy = frame(now);
    probe.frames++;
    if (probe.paints > paints) probe.costs.push({ ms: performance.now() - began, afterInput });
    afterInput = false;
    return busy;
  };

  let seed = 1;
  function shuffled(items) {
    const chance = () => (seed = (seed * 48271) % 2147483647);
    return items.map((item) => [chance(), item]).sort(([a], [b]) => a - b).map(([, item]) => item);
  }

  // The inputs of the next move, whatever the screen.
  let holes = [];
  function nextMove() {
    if (element("rematch")) return [() => (probe.matches++, press("back"))];
    if (element("go-on")) return [() => press("go-on")];
    if (element("play-code")) return [() => press(probe.matches % 2 ? "play-mass" : "play-code")];
    if (element("turn")) {
      holes = shuffled([..."abcdefghi"].flatMap((row) => [..."123456789"].map((column) => row + column)));
      return [key("Enter")];
    }
    const typed = element("peg-1") ? shuffled([..."12345678"]).slice(0, 4) : holes.pop();
    if (!typed || !element("submit")) throw new Error(`No move here: ${document.body.innerText.slice(0, 300)}`);
    return [...typed, "Enter"].map(key);
  }

  // `settle` runs frames until the game wants no more.
  probe.playMatch = async (settle) => {
    for (const before = probe.matches; probe.matches === before; ) {
      for (const input of nextMove()) {
        input();
        busy = afterInput = true;
        await settle();
      }
    }
  };
  probe.inRealTime = async () => {
    while (busy) await nextFrame();
  };
  let clock = 1e9;
  probe.step = () => game.frame((clock += 1000 / 60));
  probe.atFullSpeed = () => {
    while (probe.step());
  };

  game.pyodide.runPython(`
import pygame

def blit_and_flip(picture):
    pygame.display.get_surface().blit(picture, (0, 0))
    pygame.display.flip()
`);
  probe.baseline = async (count) => {
    const picture = game.pyodide.runPython("pygame.display.get_surface().copy()");
    const blitAndFlip = game.pyodide.globals.get("blit_and_flip");
    const costs = [];
    while (costs.length < count) {
      await nextFrame();
      const began = performance.now();
      blitAndFlip(picture);
      costs.push(performance.now() - began);
    }
    picture.destroy();
    return costs;
  };

  // How many of the browser's frames pass between the next real press and a change on the canvas.
  probe.watchPress = (type) => {
    probe.pressed = new Promise((resolve) => {
      addEventListener(type, async (event) => {
        const paints = probe.paints;
        let frames = 0;
        while (probe.paints === paints && frames < 60) {
          await nextFrame();
          frames++;
        }
        resolve({ frames, ms: performance.now() - event.timeStamp });
      }, { once: true });
    });
  };

  probe.memory = () => {
    const runtime = game.pyodide._module;
    return { heap: runtime.HEAPU8.length, top: runtime._sbrk(0), stack: runtime.stackSave() };
  };
}
