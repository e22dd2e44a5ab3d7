// What the game asks of the page. The wasm is held back, so that these tests are the only caller.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { LINK_WORDS, nextMessage, openWithoutGame, standIn, unreadMessages } from "./harness/stand-in.js";

const QUERY = "size=4&gardener=Zo%C3%AB";

test("gardenPage", async (t) => {
  const { host, page } = await openWithoutGame(t, { query: QUERY });
  const recallPlace = () => page.evaluate(() => gardenPage.recallPlace());

  await t.test("keeps the query over a reload, ahead of the remembered place, until it is cleared", async () => {
    assert.equal(await page.evaluate(() => gardenPage.takeQuery()), QUERY);
    await page.evaluate(() => gardenPage.rememberPlace("title"));
    await page.reload();
    assert.equal(await page.evaluate(() => gardenPage.takeQuery()), QUERY);
    assert.equal(await recallPlace(), undefined);

    await page.evaluate(() => gardenPage.clearQuery());
    assert.deepEqual(await page.evaluate(() => [location.href, gardenPage.takeQuery()]), [host.url, ""]);
  });

  await t.test("recalls the place after a reload or Back, but not on a fresh visit", async () => {
    await page.evaluate(() => gardenPage.rememberPlace("review"));
    await page.reload();
    assert.equal(await recallPlace(), "review");
    await page.goto(`${host.url}manifest.json`);
    await page.goBack();
    assert.equal(await recallPlace(), "review");

    await page.goto(`${host.url}index.html`);
    assert.equal(await recallPlace(), undefined);
    await page.evaluate(() => gardenPage.rememberPlace("more than fits".repeat(1_000_000)));
    await page.reload();
    assert.equal(await recallPlace(), undefined);
  });

  await page.goto(host.url);
  await standIn(page);

  await t.test("asks for the outline once, when it is first read", async () => {
    assert.equal(await page.evaluate(() => gardenPage.wantsOutline()), false);
    assert.deepEqual(await page.evaluate(() => [gardenPage.outline, gardenPage.wantsOutline()]), [null, true]);
    await page.evaluate(() => gardenPage.describe('{"screen": "Home"}'));
    assert.deepEqual(await page.evaluate(() => gardenPage.outline), { screen: "Home" });
    assert.deepEqual(await unreadMessages(page), [{ kind: "outline-wanted" }]);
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

  await t.test("lists its own keys, and tells of another tab's changes to them", async () => {
    const other = await page.context().newPage();
    await other.goto(`${host.url}manifest.json`);
    await other.evaluate(() => {
      localStorage["another-site/save.json"] = "{}";
      localStorage["nancys-garden/settings.json"] = "{}";
    });
    assert.deepEqual(await nextMessage(page), { kind: "stored" });
    assert.equal(await page.evaluate(() => gardenPage.names()), '["settings.json"]');
    assert.deepEqual(await unreadMessages(page), []);

    await other.evaluate(() => localStorage.clear());
    assert.deepEqual(await nextMessage(page), { kind: "stored" });
    assert.equal(await page.evaluate(() => gardenPage.names()), "[]");
    await other.close();
  });

  await t.test("has the game look at storage when the page is shown again", async () => {
    await page.evaluate(() => {
      dispatchEvent(new Event("pageshow"));
      document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.deepEqual(await unreadMessages(page), [{ kind: "stored" }, { kind: "stored" }]);
  });

  await t.test("downloads a record", async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.evaluate(() => gardenPage.download("game.json", '"Zoë"')),
    ]);
    assert.equal(download.suggestedFilename(), "game.json");
    assert.equal(await readFile(await download.path(), "utf8"), '"Zoë"');
  });

  await t.test("opens a record in UTF-8 or UTF-16, unless it is too large or not text", async () => {
    async function choose(buffer) {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        page.evaluate(() => gardenPage.pickRecord()),
      ]);
      await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer });
      return nextMessage(page);
    }
    const text = '"Zoë"';
    const marked = (encoding) => Buffer.from(`\ufeff${text}`, encoding);
    for (const bytes of [Buffer.from(text), marked("utf8"), marked("utf16le"), marked("utf16le").swap16()]) {
      assert.deepEqual(await choose(bytes), { kind: "record", text });
    }
    const picture = await readFile(new URL("../icons/icon-192.png", import.meta.url));
    for (const bytes of [picture, Buffer.from(text, "latin1"), marked("utf16le").subarray(0, -1)]) {
      assert.deepEqual(await choose(bytes), { kind: "record-not-text" });
    }
    assert.deepEqual(await choose(Buffer.alloc(0)), { kind: "record", text: "" });
    assert.deepEqual(await choose(Buffer.alloc(16_000_001)), { kind: "record-too-large" });
  });

  await t.test("copies a link", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((words) => gardenPage.copyLink("seed=7", words), LINK_WORDS);
    assert.deepEqual(await nextMessage(page), { kind: "copied" });
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${host.url}?seed=7`);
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

  await t.test("with storage blocked, throws from names but not for the place", async () => {
    await page.evaluate(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      Object.defineProperties(globalThis, { localStorage: { get }, sessionStorage: { get } });
      gardenPage.rememberPlace("results");
    });
    assert.equal(await recallPlace(), undefined);
    await assert.rejects(
      page.evaluate(() => gardenPage.names()),
      /blocked/,
    );
  });
});
