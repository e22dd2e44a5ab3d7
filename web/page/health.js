// Whether a host is a server with rooms, and is working.

/** @type {number} Generous, since the game may be busy starting for much of it. */
const ANSWER_MS = 10_000;

/**
 * @param {string} server Ending in a slash.
 * @returns {Promise<boolean>}
 */
export async function isServerUp(server) {
  /** @type {AbortController} Safari has `AbortSignal.timeout` only from version 16. */
  const limit = new AbortController();
  /** @type {number} */
  const timer = setTimeout(() => limit.abort(), ANSWER_MS);
  try {
    /** @type {Response} */
    const response = await fetch(`${server}healthz`, { cache: "no-store", signal: limit.signal });
    // A static host may answer any address with 200.
    return (await response.text()) === "ok";
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
