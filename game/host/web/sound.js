// Plays the game's WAV files, and buzzes. Audio that is missing or refused never stops play.
function pegsSound(readFile) {
  const IDLE_AFTER = 4000;
  const STALE_AFTER = 1000;
  const buffers = new Map();
  let context;
  let idle;

  const wasPressed = () => navigator.userActivation?.hasBeenActive ?? true;

  async function play(path, playbackRate, delay) {
    if (!wasPressed()) return;
    context ??= new AudioContext();
    const asked = performance.now();
    // A running context keeps the audio hardware awake.
    clearTimeout(idle);
    idle = setTimeout(() => context.suspend().catch(() => {}), IDLE_AFTER);
    if (!buffers.has(path)) buffers.set(path, context.decodeAudioData(readFile(path).slice().buffer));
    const [buffer] = await Promise.all([buffers.get(path), context.resume()]);
    // Sounds that the browser held back must not all come at once when it relents.
    if (performance.now() - asked > STALE_AFTER) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(context.destination);
    source.start(context.currentTime + delay / 1000);
  }

  return {
    // Opening the audio device is slow, so it waits until the picture of the press is out. A hidden page has none.
    playSound(...sound) {
      const start = () => play(...sound).catch(() => {});
      if (context || document.hidden) start();
      else requestAnimationFrame(() => setTimeout(start));
    },
    buzz: (length, delay) => void (wasPressed() && navigator.vibrate?.([0, delay, length])),
  };
}
