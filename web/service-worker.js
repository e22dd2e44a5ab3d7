// Keeps one whole release for offline play. scripts/stamp-release puts RELEASE and FILES above this line.
// Languages and fonts are not among them: page/on-demand.js keeps those that a visitor has needed.

// Caches belong to the origin, which may host other sites and other copies of the game.
const CACHE_PREFIX = `nancys-garden ${registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

addEventListener("install", (event) => event.waitUntil(storeRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(stepAsideIfReplaced(event, CACHE));
});

async function storeRelease() {
  const cache = await caches.open(CACHE);
  // Revalidated, since the browser's own cache may hold an older release under the same names.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const stored = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  // Some hosts redirect index.html to its folder, and a navigation refuses a response that remembers so.
  return stored.redirected ? new Response(stored.body, stored) : stored;
}
