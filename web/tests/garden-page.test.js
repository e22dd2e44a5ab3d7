// What the game asks of the page. The wasm is held back, so that these tests are the only caller.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openPage } from "./harness/browser.js";
import { startHost } from "./harness/host.js";

test("gardenPage", async (t) => {
  const host = await startHost(t, { subPath: "/garden/", stalled: /\.wasm$/ });
  const page = await openPage(t);
  await page.goto(`${host.url}?size=4&gardener=Zo%C3%AB`);
  await page.evaluate(() => {
    globalThis.messages = [];
    gardenPage.listen((json) => messages.push(JSON.parse(json)));
    gardenPage.ready();
  });
  const nextMessage = async () => (await page.waitForFunction(() => messages.shift())).jsonValue();
  const waitForCanvasFocus = () => page.waitForFunction(() => document.activeElement.id === "garden");

  await t.test("gives the query once", async () => {
    assert.equal(await page.evaluate(() => gardenPage.takeQuery()), "size=4&gardener=Zo%C3%AB");
    assert.equal(await page.evaluate(() => location.href), host.url);
  });

  await t.test("stores under its own prefix, and throws when storage is full", async () => {
    await page.evaluate(() => gardenPage.write("save.json", "{}"));
    await assert.rejects(
      page.evaluate(() => gardenPage.write("save.json", "x".repeat(20_000_000))),
      /quota/i,
    );
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { "nancys-garden/save.json": "{}" });
    await page.evaluate(() => gardenPage.remove("save.json"));
    assert.equal(await page.evaluate(() => gardenPage.read("save.json")), undefined);
  });

  await t.test("asks for a name, showing the problem as text", async () => {
    await page.evaluate(() => gardenPage.askName("Poppy", "<b>Poppy</b> is taken"));
    assert.match(await page.getByRole("dialog").innerText(), /<b>Poppy<\/b> is taken/);
    await page.keyboard.type("Mary Ann\n");
    assert.deepEqual(await nextMessage(), { kind: "name", text: "Mary Ann" });
    await waitForCanvasFocus();
  });

  await t.test("sends nothing for a cancelled name", async () => {
    await page.evaluate(() => gardenPage.askName("Poppy", ""));
    await page.getByRole("button", { name: "Cancel" }).click();
    await waitForCanvasFocus();
    assert.deepEqual(await page.evaluate(() => messages), []);
  });

  await t.test("downloads a record", async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.evaluate(() => gardenPage.download("game.json", '"Zoë"')),
    ]);
    assert.equal(download.suggestedFilename(), "game.json");
    assert.equal(await readFile(await download.path(), "utf8"), '"Zoë"');
  });

  await t.test("opens a record unless it is too large", async () => {
    async function choose(buffer) {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        page.evaluate(() => gardenPage.pickRecord()),
      ]);
      await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer });
      return nextMessage();
    }
    assert.deepEqual(await choose(Buffer.from('"Zoë"')), { kind: "record", text: '"Zoë"' });
    assert.deepEqual(await choose(Buffer.alloc(16_000_001)), { kind: "record-too-large" });
  });

  await t.test("copies a link", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => gardenPage.copyLink("seed=7"));
    assert.deepEqual(await nextMessage(), { kind: "copied" });
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${host.url}?seed=7`);
  });

  await t.test("shows a link that the clipboard refuses", async () => {
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
      return gardenPage.copyLink("seed=8");
    });
    assert.equal(await page.getByRole("textbox", { name: "Copy this link" }).inputValue(), `${host.url}?seed=8`);
    await page.getByRole("button", { name: "Done" }).click();
    await waitForCanvasFocus();
    assert.deepEqual(await page.evaluate(() => messages), []);
  });

  await t.test("keeps each of several quick announcements, as text", async () => {
    const lines = ["<i>Basil</i> rolls 7", "The rabbit!", "The rabbit!"];
    await page.evaluate((lines) => lines.forEach((line) => gardenPage.announce(line)), lines);
    assert.deepEqual(await page.locator("[aria-live=polite] > *").allTextContents(), lines);
  });

  await t.test("goes into and out of fullscreen", async () => {
    for (const expected of [true, false]) {
      await page.evaluate(() => gardenPage.toggleFullscreen());
      assert.equal(await page.evaluate(() => document.fullscreenElement !== null), expected);
    }
  });

  await t.test("knows when less motion is wanted", async () => {
    assert.equal(await page.evaluate(() => gardenPage.prefersReducedMotion()), false);
    await page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await page.evaluate(() => gardenPage.prefersReducedMotion()), true);
  });

  await t.test("gives the game time to save as the page closes", async () => {
    await page.evaluate(() => gardenPage.listen((json) => gardenPage.write("last-message", json)));
    await page.reload();
    assert.equal(await page.evaluate(() => gardenPage.read("last-message")), '{"kind":"hidden"}');
  });
});
