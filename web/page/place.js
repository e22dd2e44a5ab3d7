// Where this tab was in the game, for a reload to return to. Without storage it returns to the title.

import { takeQuery } from "./links.js";
import { withTabStorage } from "./tab-storage.js";

const KEY = "nancys-garden place";

// Safari sometimes has no navigation entry.
const isReturn = ["reload", "back_forward"].includes(performance.getEntriesByType("navigation")[0]?.type);

/** @param {string} text */
export function rememberPlace(text) {
  withTabStorage((storage) => storage.setItem(KEY, text));
}

/** @returns {string | undefined} Nothing on a fresh visit, or while a link waits to be opened. */
export function recallPlace() {
  if (!isReturn || takeQuery()) return undefined;
  return withTabStorage((storage) => storage.getItem(KEY)) ?? undefined;
}

// Or reloading a fresh visit as it loads would return to an earlier visit's place.
if (!isReturn) withTabStorage((storage) => storage.removeItem(KEY));
