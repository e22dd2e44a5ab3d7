// A stored release would hide for ever another program that takes over its address, as happens on localhost.
// scripts/stamp-release puts this in front of service-worker.js.

/* exported stepAsideIfReplaced */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {string} In every release's index.html. */
const MARK_OF_THE_GAME = 'name="game-files"';
/** @type {string[]} */
const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];
/** @type {number} */
const RELOAD_TRIES = 20;
/** @type {number} */
const BETWEEN_TRIES_MS = 250;

/**
 * Saves and the album stay, for when the game comes back.
 * @param {FetchEvent} visit
 * @param {string} cache The name of the stored release.
 * @returns {Promise<void>}
 */
async function stepAsideIfReplaced(visit, cache) {
  if (!(await isReplaced())) return;
  await worker.registration.unregister();
  await caches.delete(cache);
  await reload(visit.resultingClientId);
}

/**
 * Chromium drops the request, and reports success, while the tab's own navigation is still finishing.
 * @param {string} id
 * @returns {Promise<void>}
 */
async function reload(id) {
  for (let tries = 0; tries < RELOAD_TRIES; tries++) {
    const tab = /** @type {WindowClient | undefined} */ (await worker.clients.get(id));
    if (!tab) return;
    await tab.navigate(tab.url);
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES_MS));
  }
}

/**
 * A host that is down, or has only dropped the site, has nothing to show instead, so the game plays on.
 * @returns {Promise<boolean>}
 */
async function isReplaced() {
  try {
    /** @type {Response} */
    const front = await fetch(worker.registration.scope, { cache: "no-store" });
    if (front.ok) return !(await front.text()).includes(MARK_OF_THE_GAME);
    // A program on this computer need not have a front page.
    return front.status === 404 && THIS_COMPUTER.includes(location.hostname);
  } catch {
    return false;
  }
}
