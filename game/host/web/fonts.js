// The device's own fonts, for the emoji and the scripts in a name that the game's font lacks.
function pegsSystemFonts() {
  let context;

  function pen(bold, pixels) {
    context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    context.font = `${bold ? 600 : 400} ${pixels * 0.92}px system-ui, sans-serif`;
    return context;
  }

  return {
    textWidth: (text, bold, pixels) => pen(bold, pixels).measureText(text).width,
    drawText(text, bold, pixels, colour, width, height, baseline) {
      // A new size clears the canvas, and its font with it.
      Object.assign(pen(bold, pixels).canvas, { width, height });
      pen(bold, pixels).fillStyle = colour;
      context.fillText(text, 0, baseline);
      return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
    },
  };
}
