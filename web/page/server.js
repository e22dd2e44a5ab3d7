// The server that this page came from, and the way to another's page.

import { leavePage } from "./back.js";
import { send } from "./messages.js";

/** Generous, since the game may be busy starting for much of it. */
const ANSWER_MS = 10_000;

/** @returns {string} The page's folder, ending in a slash. */
export function ownServer() {
  return new URL(".", location.href).href;
}

export async function findServer() {
  const body = await fetch(`${ownServer()}healthz`, { cache: "no-store", signal: AbortSignal.timeout(ANSWER_MS) })
    .then((response) => response.text())
    .catch(() => "");
  // A static host may answer any address with 200.
  send({ kind: "server", found: body === "ok" });
}

/** @param {string} url The game has checked that it is http or https. */
export function visit(url) {
  leavePage(() => location.assign(url));
}
