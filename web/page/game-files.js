// Fetches the wasm and its bindings, which the build names in index.html.

const files = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=game-files]")).dataset;

/**
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<() => Promise<unknown>>} The function that runs the game.
 */
export async function downloadGame(onProgress) {
  const [bindings, module] = await Promise.all([
    import(new URL(files.bindings, document.baseURI).href),
    compileWasm(onProgress),
  ]);
  return () => bindings.default({ module_or_path: module });
}

/** @param {(fraction: number) => void} onProgress */
async function compileWasm(onProgress) {
  const response = await fetch(files.wasm);
  if (!response.ok) throw new Error(`${files.wasm}: the server answered ${response.status}`);

  // The body arrives decompressed, so the total is the build's figure and not Content-Length.
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.byteLength;
      onProgress(received / Number(files.wasmBytes));
      output.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}
