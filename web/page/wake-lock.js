// Keeps the screen on, where the browser can. Plain HTTP has no wake lock.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} isOn */
export function keepAwake(isOn) {
  isWanted = isOn;
  holdWhileNeeded();
}

function holdWhileNeeded() {
  if (isWanted && !document.hidden) {
    // A low battery is reason enough for a refusal.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// The browser lets go as the tab hides, so it has to be asked again.
document.addEventListener("visibilitychange", holdWhileNeeded);
