// Keeps the game's surface within the GPU's limit by lowering the pixel ratio that winit sees.
//
// winit learns the ratio in three ways, which must agree or taps land in the wrong place: `devicePixelRatio`,
// the `devicePixelContentBoxSize` of a resize, and a `(resolution: …)` media query that tells it of a change.

/** @type {() => number} */
export const realRatio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio").get.bind(window);
const realMatchMedia = matchMedia.bind(window);

/**
 * Call before the game starts: resize observers run in the order they were made, and this one must precede winit's.
 * @param {HTMLCanvasElement} canvas
 * @param {number} surfaceLimit The most pixels that either side of the surface may have.
 */
export function capPixelRatio(canvas, surfaceLimit) {
  const changes = new EventTarget();
  let ratio = cappedRatio();

  function cappedRatio() {
    const { width, height } = canvas.getBoundingClientRect();
    return Math.min(realRatio(), surfaceLimit / Math.max(width, height));
  }

  function update() {
    const previous = ratio;
    ratio = cappedRatio();
    if (ratio !== previous) changes.dispatchEvent(new Event("change"));
  }

  /** @param {string} media A query for the present ratio. */
  function matchPresentRatio(media) {
    const asked = ratio;
    return {
      media,
      get matches() {
        return ratio === asked;
      },
      addListener: (listener) => changes.addEventListener("change", listener),
      removeListener: (listener) => changes.removeEventListener("change", listener),
    };
  }

  Object.defineProperty(window, "devicePixelRatio", { get: () => ratio });
  // Without it winit multiplies the CSS size by the ratio, as it does in Safari.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  window.matchMedia = (media) => (media.startsWith("(resolution:") ? matchPresentRatio(media) : realMatchMedia(media));

  new ResizeObserver(update).observe(canvas);
  onRealRatioChange(update);
}

/** @param {() => void} listener */
export function onRealRatioChange(listener) {
  const query = realMatchMedia(`(resolution: ${realRatio()}dppx)`);
  query.addEventListener("change", listener, { once: true });
  query.addEventListener("change", () => onRealRatioChange(listener), { once: true });
}
