// The canvas and its input. winit could cancel the browser's defaults itself, but only all of them, F5 included.

const GAME_KEYS = /^(Tab| |Arrow.+|PageUp|PageDown|Home|End)$/;

const GAME_GESTURES = [
  "contextmenu",
  "wheel",
  // Safari's pinch.
  "gesturestart",
  // The mouse click that follows a tap would land in a dialog that the tap has just opened.
  "touchend",
];

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("garden"));

export function giveInputToCanvas() {
  for (const type of GAME_GESTURES) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && GAME_KEYS.test(event.key)) event.preventDefault();
  });
  canvas.addEventListener("pointerdown", () => canvas.focus());
}
