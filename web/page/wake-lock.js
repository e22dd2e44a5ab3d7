// Keeps the screen on, where the browser can. Plain HTTP has no wake lock.

/** @type {Set<string>} */
const reasons = new Set();
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * @param {boolean} isOn
 * @param {"room" | "pad"} reason
 */
export function keepAwake(isOn, reason) {
  if (isOn) reasons.add(reason);
  else reasons.delete(reason);
  holdWhileNeeded();
}

function holdWhileNeeded() {
  if (reasons.size > 0 && !document.hidden) {
    // A low battery is reason enough for a refusal.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

async function askAgainIfLost() {
  const asked = lock;
  const held = await asked;
  if (asked !== lock || (held && !held.released)) return;
  lock = undefined;
  holdWhileNeeded();
}

// Safari refuses the first request unless it follows a tap or a key, which a room's link does not.
for (const type of ["pointerup", "keydown"]) addEventListener(type, askAgainIfLost, { capture: true });
// The browser lets go as the tab hides, so it has to be asked again.
document.addEventListener("visibilitychange", holdWhileNeeded);
