import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE_MS } from "./browser.js";

const LOOK_EVERY_MS = 100;

/**
 * Gives the first result that is truthy.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {unknown} [what] Names it in a failure.
 */
export async function eventually(attempt, what = attempt) {
  for (const began = Date.now(); ; await sleep(LOOK_EVERY_MS)) {
    const found = await attempt();
    if (found) return found;
    assert.ok(Date.now() - began < PATIENCE_MS, `still waiting for ${what}`);
  }
}
