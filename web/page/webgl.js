// What the GPU can do, asked on a spare canvas so that the game picks its own context's options.

/** @returns {number | undefined} The longest side of a texture in pixels, or nothing without WebGL2. */
export function maxTextureSize() {
  const gl = document.createElement("canvas").getContext("webgl2");
  return gl?.getParameter(gl.MAX_TEXTURE_SIZE);
}
