// Whether a host is a server with rooms, and is working.

import { askWithin } from "./asking.js";

/** @type {number} Generous, since the game may be busy starting for much of it. */
const ANSWER_MS = 10_000;

/**
 * @param {string} server Ending in a slash.
 * @returns {Promise<boolean>}
 */
export async function isServerUp(server) {
  // A static host may answer any address with 200.
  return (await askWithin(`${server}healthz`, { cache: "no-store" }, ANSWER_MS)) === "ok";
}
