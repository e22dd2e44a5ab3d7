// One request, given up if its whole answer does not come in time.

/**
 * @param {string} url
 * @param {RequestInit} request
 * @param {number} ms
 * @returns {Promise<string | null>} The answer's text, whatever its status, or null if none came.
 */
export async function askWithin(url, request, ms) {
  /** @type {AbortController} Safari has `AbortSignal.timeout` only from version 16. */
  const limit = new AbortController();
  /** @type {number} */
  const timer = setTimeout(() => limit.abort(), ms);
  try {
    /** @type {Response} */
    const response = await fetch(url, { ...request, signal: limit.signal });
    return await response.text();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
