// Moves to the server's release when this one is too old for it.

import { leavePage } from "./back.js";
import { withTabStorage } from "./tab-storage.js";

const KEY = "nancys-garden reloaded";
/** The whole release has to arrive, which takes half of this on a poor line. */
const UPDATE_MS = 60_000;

/** Until a new worker has taken over, a reload would only get the stored release again. */
export function updateRelease() {
  return new Promise((done) => {
    setTimeout(done, UPDATE_MS);
    updateWorker().then(done, done);
  });
}

async function updateWorker() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration) return;
  await registration.update();
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(newest.state)) {
    await new Promise((changed) => newest.addEventListener("statechange", changed, { once: true }));
  }
}

/** Not twice running, and so not without storage to count in. */
export function mayReload() {
  return withTabStorage((storage) => storage.getItem(KEY)) === null;
}

/** @returns {boolean} False if the reload could not be noted, and so was not made. */
export function reloadOnce() {
  withTabStorage((storage) => storage.setItem(KEY, "yes"));
  if (!withTabStorage((storage) => storage.getItem(KEY))) return false;
  leavePage(() => location.reload());
  return true;
}

/** Call when the server has accepted this release. */
export function forgetReload() {
  withTabStorage((storage) => storage.removeItem(KEY));
}
