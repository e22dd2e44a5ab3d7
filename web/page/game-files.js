// Fetches the wasm and its bindings, which the build names in index.html.

const files = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=game-files]")).dataset;

/** The bar stops here until the bindings have arrived too, since a full bar is never taken for a stall. */
const NEARLY_ALL = 0.99;

/**
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<() => Promise<unknown>>} The function that runs the game.
 */
export async function downloadGame(onProgress) {
  let [wasmShare, most] = [0, NEARLY_ALL];
  const report = () => onProgress(Math.min(wasmShare, most));
  const [bindings, module] = await Promise.all([
    import(new URL(files.bindings, document.baseURI).href).finally(() => {
      most = 1;
      report();
    }),
    compileWasm((share) => {
      wasmShare = share;
      report();
    }),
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
