// The server that this page came from, and the way to another's page.

import { leavePage } from "./back.js";
import { isServerUp } from "./health.js";
import { send } from "./messages.js";

/** @returns {string} The page's folder, ending in a slash. */
export function ownServer() {
  return new URL(".", location.href).href;
}

export async function findServer() {
  send({ kind: "server", found: await isServerUp(ownServer()) });
}

/** @param {string} url The game has checked that it is http or https. */
export function visit(url) {
  leavePage(() => location.assign(url));
}
