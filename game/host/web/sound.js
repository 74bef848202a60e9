// Plays the game's WAV files. Audio that is missing or refused never stops play.
function pegsSound(readFile) {
  const IDLE_AFTER = 4000;
  const buffers = new Map();
  let context;
  let idle;

  async function play(path) {
    if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return;
    context ??= new AudioContext();
    context.resume().catch(() => {});
    // A running context keeps the audio hardware awake.
    clearTimeout(idle);
    idle = setTimeout(() => context.suspend().catch(() => {}), IDLE_AFTER);
    if (!buffers.has(path)) buffers.set(path, context.decodeAudioData(readFile(path).slice().buffer));
    const source = new AudioBufferSourceNode(context, { buffer: await buffers.get(path) });
    source.connect(context.destination);
    source.start();
  }

  // Opening the audio device is slow, so it waits until the picture of the press is out.
  return (path) => {
    const start = () => play(path).catch(() => {});
    if (context) start();
    else requestAnimationFrame(() => setTimeout(start));
  };
}
