// Fetches the files that few visitors need, and keeps them for offline play.
// The page does so itself, since no service worker sees the requests of a first visit.

/**
 * What scripts/stamp-release found in locales/ and fonts/.
 * @type {{languages: string, localesVersion: string, fontsVersion: string}}
 */
export const offered = document.querySelector("meta[name=on-demand]").dataset;

/** Unlike the service worker's names, which it drops at each release. It holds one copy of each file. */
const CACHE = `nancys-garden-on-demand ${new URL(".", location.href)}`;
const VERSION = "Garden-Version";

/** How long a newer copy is waited for when there is an older one. */
const UPDATE_MS = 3000;
const STALL_SECONDS = 15;

/**
 * @template T
 * @param {string} file
 * @param {string} version A kept copy of another version serves only if the host does not.
 * @param {(bytes: Uint8Array) => T} parse Throws for what is not that file, as a host may answer any address with 200.
 * @param {(content: T) => string} [versionOf] For a file that names its own, as the host may have another release.
 * @returns {Promise<T>}
 */
export async function fetchOnDemand(file, version, parse, versionOf = () => version) {
  const kept = await recall(file, parse).catch(() => undefined);
  if (kept?.version === version) return kept.content;

  const fresh = download(file).then(async (bytes) => {
    const content = parse(bytes);
    await keep(file, versionOf(content), bytes).catch(() => {});
    return content;
  });
  if (!kept) return fresh;
  const older = new Promise((resolve) => setTimeout(resolve, UPDATE_MS, kept.content));
  return Promise.race([fresh.catch(() => kept.content), older]);
}

/**
 * Rejects where there are no caches: over plain HTTP, or with storage blocked.
 * @template T
 * @param {string} file
 * @param {(bytes: Uint8Array) => T} parse
 */
async function recall(file, parse) {
  const copy = await caches.match(file, { cacheName: CACHE });
  return copy && { version: copy.headers.get(VERSION), content: parse(new Uint8Array(await copy.arrayBuffer())) };
}

/**
 * @param {string} file
 * @param {string} version
 * @param {Uint8Array} bytes
 */
async function keep(file, version, bytes) {
  const cache = await caches.open(CACHE);
  await cache.put(file, new Response(bytes, { headers: { [VERSION]: version } }));
}

/**
 * Gives up on a line that brings nothing, but not on a slow one.
 * @param {string} file
 */
async function download(file) {
  const stall = new AbortController();
  let quietSeconds = 0;
  // Counted in ticks, so that the time for which the game holds the thread is not blamed on the line.
  const watch = setInterval(() => ++quietSeconds < STALL_SECONDS || stall.abort(), 1000);
  const listener = new TransformStream({
    transform(chunk, output) {
      quietSeconds = 0;
      output.enqueue(chunk);
    },
  });
  try {
    // Revalidated, since the browser's own cache may hold an older release under the same name.
    const response = await fetch(file, { cache: "no-cache", signal: stall.signal });
    if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`);
    return new Uint8Array(await new Response(response.body.pipeThrough(listener)).arrayBuffer());
  } finally {
    clearInterval(watch);
  }
}
