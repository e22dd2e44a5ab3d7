// A link's fragment, which may hold a family's key. A stand-in takes the game's place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openWithoutGame } from "./harness/stand-in.js";

test("a fragment leaves the address, and outlasts reloads until the game takes it", async (t) => {
  const { host, page } = await openWithoutGame(t);
  await page.goto(`${host.url}?room=WWMMWW#open`);
  assert.equal(await page.evaluate(() => location.href), `${host.url}?room=WWMMWW`);

  for (const expected of ["open", ""]) {
    await page.reload();
    assert.equal(await page.evaluate(() => gardenPage.takeFragment()), expected);
    assert.equal(await page.evaluate(() => history.state), null);
  }
});
