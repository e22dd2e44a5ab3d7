// Stand-ins for the GPU.

/** Runs in the page: the game does all its work, but no pixel is filled, which is most of what software WebGL costs. */
export function skipDrawing() {
  const calls = ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced", "clearBufferfv", "blitFramebuffer"];
  for (const call of calls) WebGL2RenderingContext.prototype[call] = () => {};
}

/** A phone's, and the smallest that WebGL2 allows. */
export const SMALLEST_GPU_LIMIT = 2048;

/** Runs in the page: reports a smaller GPU, and notes every side that the surface is given. */
export function limitSurface(limit) {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? limit : getParameter.call(this, name);
  };
  globalThis.surfaceSides = [];
  for (const side of ["width", "height"]) {
    const { set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
    Object.defineProperty(HTMLCanvasElement.prototype, side, {
      set(pixels) {
        surfaceSides.push(pixels);
        set.call(this, pixels);
      },
    });
  }
}
