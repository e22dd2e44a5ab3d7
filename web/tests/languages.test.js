// Languages, and fonts for names: first the page alone, then with the game.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { fontsFor } from "../page/font-index.js";
import { openGame, openPage, readTrouble, SMALL, waitForGame, waitUntilStored } from "./harness/browser.js";
import { DIST, startHost } from "./harness/host.js";
import { findControl, hurry, makeMove, press, pressKey, waitForFrames, waitToRead } from "./harness/player.js";
import { siteWithIdleGame } from "./harness/site.js";
import { nextMessage, openWithoutGame, standIn, unreadMessages } from "./harness/stand-in.js";

const ON_DEMAND = /\/(locales|fonts)\//;
const NAMES = ["小明", "مريم", "שרה", "अनु", "น้ำ", "민수", "さくら", "Mia🦄"];
const NOT_FOUND_PAGE = { contentType: "text/html", body: "<!doctype html><title>Welcome</title>" };

const siteFile = (name) => readFile(path.join(DIST, name), "utf8");
const translation = (tag) => siteFile(`locales/${tag}/garden.ftl`);
const message = (text, id) => new RegExp(`^${id} = (.+)$`, "m").exec(text)?.[1];
const said = async (tag, id) => message(await translation(tag), id);

const FONTS = JSON.parse(await siteFile("fonts/index.json"));
const filesFor = (letters) => fontsFor(FONTS, letters).map(({ file }) => file);
const fetchedOnDemand = (host) => host.answers.map(({ path }) => path).filter((path) => ON_DEMAND.test(path));

const startingLanguage = (page) => page.evaluate(() => JSON.parse(gardenPage.startingLanguage()));
const pageLanguage = (page) => page.evaluate(() => document.documentElement.lang);
const waitForLanguage = (page, tag) => page.waitForFunction((tag) => document.documentElement.lang === tag, tag);
const startedWith = async (page) => (await page.waitForFunction(() => globalThis.startedWith)).jsonValue();

/** Each id that the page has words for, with the words that it shows. */
function shownWords(page) {
  return page.evaluate(() => {
    const all = (mark, read) => [...document.querySelectorAll(`[${mark}]`)].map((e) => [e.getAttribute(mark), read(e)]);
    return [
      ["ui-game-title", document.title],
      ...all("data-say", (element) => element.textContent.trim()),
      ...all("data-say-label", (element) => element.getAttribute("aria-label")),
      ...all("data-say-alt", (element) => element.alt),
    ];
  });
}

async function assertPageIsIn(page, tag) {
  const text = await translation(tag);
  assert.equal(await pageLanguage(page), tag);
  for (const [id, words] of await shownWords(page)) assert.equal(words, message(text, id), `${id} in ${tag}`);
}

async function fetchLanguage(page, tag) {
  await page.evaluate((tag) => gardenPage.fetchLanguage(tag), tag);
  const { text, ...rest } = await nextMessage(page);
  assert.deepEqual(rest, { kind: "language", tag });
  return text;
}

/** How many fonts were waiting. */
function takeFonts(page) {
  return page.evaluate(() => {
    let count = 0;
    for (let font; (font = gardenPage.takeFont()); count++) {
      if (!(font instanceof Uint8Array) || font[1] !== 1) throw new Error("not a font");
    }
    return count;
  });
}

/** How many fonts it brought. */
async function fetchFonts(page, letters) {
  await page.evaluate((letters) => gardenPage.fetchFonts(letters), letters);
  assert.deepEqual(await unreadMessages(page), [{ kind: "fonts", letters }]);
  return takeFonts(page);
}

test("index.html has the English of every one of the page's messages, before any script", async (t) => {
  const host = await startHost(t, { missing: /\.js$/ });
  const page = await openPage(t);
  await page.goto(host.url);
  await assertPageIsIn(page, "en");

  const section = (await translation("en")).split(/^## /m).find((section) => message(section, "page-loading"));
  const marked = new Set((await shownWords(page)).map(([id]) => id));
  assert.deepEqual(marked, new Set(["ui-game-title", ...section.match(/^page-\S+/gm)]));
});

test("the index of fonts", async (t) => {
  await t.test("has one font for the whole Chinese interface", async () => {
    assert.deepEqual(filesFor(await translation("zh")), ["chinese-interface.ttf"]);
  });

  await t.test("has one font for every emoji and every sequence of them", () => {
    for (const emoji of ["🦄", "☀", "❤️", "👍🏽", "👩‍👩‍👧", "🇺🇦", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "1️⃣"]) {
      assert.deepEqual(filesFor(emoji), ["noto-emoji.ttf"], emoji);
    }
  });

  await t.test("has every letter of a name in each script, and none that the game has", () => {
    for (const letter of NAMES.join("").replace("Mia", "")) assert.equal(filesFor(letter).length, 1, letter);
    assert.deepEqual(filesFor("Zoë Łukasz Ελένη Їжак 12\u200c\u200d"), []);
  });

  await t.test("is, like the languages, no part of the offline release", async () => {
    assert.doesNotMatch(await siteFile("service-worker.js"), /"\.\/(locales|fonts)\//);
  });
});

test("the language to start in", async (t) => {
  const host = await startHost(t, { subPath: "/garden/", stalled: /\.wasm$/ });
  const page = await openPage(t);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "languages", { value: (sessionStorage.device ?? "en-GB").split(" ") });
  });
  async function visit({ query = "", settings = "{}", device = "en-GB" }) {
    await page.evaluate((stored) => gardenPage.write("settings.json", stored), settings);
    await page.evaluate((device) => (sessionStorage.device = device), device);
    await page.goto(`${host.url}?${query}`);
    const { asked, device: devices, tag } = await startingLanguage(page);
    await waitForLanguage(page, tag);
    return [asked, devices, tag];
  }

  await t.test("is English with nothing to fetch", async () => {
    await page.goto(host.url);
    assert.deepEqual(await startingLanguage(page), { asked: null, device: "en", tag: "en", text: null });
    assert.deepEqual(await visit({ device: "tlh nl" }), [null, "en", "en"]);
    assert.deepEqual(await visit({ device: "en-US de" }), [null, "en", "en"]);
    assert.deepEqual(await visit({ query: "language=en", device: "de" }), ["en", "de", "en"]);
    assert.deepEqual(fetchedOnDemand(host), []);
  });

  await t.test("is the address's, else the stored one, else the device's", async () => {
    const [settings, device] = ['{"language": "ru"}', "tlh es-MX de"];
    assert.deepEqual(await visit({ query: "seed=7&language=pt_BR", settings, device }), ["pt", "es", "pt"]);
    assert.deepEqual(await visit({ query: "language=../de", settings, device }), [null, "es", "ru"]);
    for (const settings of ["{}", "{", "null", '{"language": 7}', '{"language": "tlh"}']) {
      assert.deepEqual(await visit({ query: "language=", settings, device }), [null, "es", "es"], settings);
    }
  });

  await t.test("shows in the loader while the wasm is on its way", async () => {
    assert.deepEqual(await visit({ query: "language=DE" }), ["de", "en", "de"]);
    await assertPageIsIn(page, "de");
    assert.equal((await startingLanguage(page)).text, await translation("de"));
  });

  await t.test("is no link, and stays in the address until another is chosen", async () => {
    await visit({ query: "language=de&gardener=Zo%C3%AB" });
    assert.equal(await page.evaluate(() => gardenPage.takeQuery()), "gardener=Zo%C3%AB");
    await page.evaluate(() => [gardenPage.showLanguage("de"), gardenPage.clearQuery(), gardenPage.rememberPlace("review")]);
    await page.reload();
    assert.equal(page.url(), `${host.url}?language=de`);
    assert.deepEqual(await page.evaluate(() => [gardenPage.takeQuery(), gardenPage.recallPlace()]), ["", "review"]);

    await waitForLanguage(page, "de");
    await page.evaluate(() => gardenPage.showLanguage("en"));
    assert.equal(await page.evaluate(() => location.href), host.url);
  });

  await t.test("needs neither storage nor caches", async () => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      Object.defineProperties(globalThis, { localStorage: { get }, caches: { value: undefined } });
    });
    assert.deepEqual(await visit({ settings: '{"language": "ru"}', device: "fr-CA" }), [null, "fr", "fr"]);
  });
});

test("trouble is told in the visitor's language", async (t) => {
  const host = await startHost(t);
  const page = await openPage(t, { locale: "ru-RU", args: ["--disable-webgl2"] });
  await page.goto(host.url);
  await waitForLanguage(page, "ru");
  assert.ok((await readTrouble(page)).includes(await said("ru", "page-no-webgl")));
});

test("changing the language", async (t) => {
  const { page } = await openWithoutGame(t);

  await t.test("fails with no text, also where the host answers any address with a page", async () => {
    assert.equal(await fetchLanguage(page, "tlh"), null);
    for (const answer of [(route) => route.abort(), (route) => route.fulfill(NOT_FOUND_PAGE)]) {
      await page.route(ON_DEMAND, answer, { times: 1 });
      assert.equal(await fetchLanguage(page, "de"), null);
    }
  });

  await t.test("changes all of the page's words, in each language and back", async () => {
    for (const tag of (await readdir(path.join(DIST, "locales"))).filter((tag) => tag !== "en")) {
      assert.equal(await fetchLanguage(page, tag), await translation(tag));
      await page.evaluate((tag) => gardenPage.showLanguage(tag), tag);
      // Which puts back the title that a turn's call replaces.
      await page.evaluate(() => gardenPage.disconnect());
      await assertPageIsIn(page, tag);
    }
    await page.evaluate(() => gardenPage.showLanguage("en"));
    await assertPageIsIn(page, "en");
  });
});

test("the game starts in English if its translation stalls or is missing", async (t) => {
  const { folder } = await siteWithIdleGame(t);
  const page = await openPage(t, { locale: "de-DE" });
  for (const fault of ["stalled", "missing"]) {
    const host = await startHost(t, { folder, [fault]: ON_DEMAND });
    await page.goto(host.url);
    assert.deepEqual(await startedWith(page), { asked: null, device: "de", tag: "de", text: null });
    await assertPageIsIn(page, "en");
  }
});

test("fetching fonts", async (t) => {
  const host = await startHost(t, { stalled: /\.wasm$|thai\.ttf$/ });
  const page = await openPage(t);
  await page.clock.install();
  await page.goto(host.url);
  await standIn(page);

  await t.test("goes on once the device is online again", async () => {
    await page.route(ON_DEMAND, (route) => route.abort());
    assert.equal(await fetchFonts(page, "שרה"), 0);
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    assert.deepEqual(await nextMessage(page), { kind: "fonts", letters: "" });
    assert.equal(await takeFonts(page), 1);
  });

  await t.test("takes no page for a font, and tries again later", async () => {
    await page.route(/arabic/, (route) => route.fulfill(NOT_FOUND_PAGE));
    assert.equal(await fetchFonts(page, "مريمअनु"), 1);
    await page.unrouteAll();
    await page.clock.fastForward("05:00");
    assert.deepEqual(await nextMessage(page), { kind: "fonts", letters: "" });
    assert.equal(await takeFonts(page), 1);
  });

  await t.test("brings each file once, and answers each request", async () => {
    await page.evaluate(() => Promise.all(["🦄", "🐸🦄"].map(gardenPage.fetchFonts)));
    assert.deepEqual(new Set((await unreadMessages(page)).map(({ letters }) => letters)), new Set(["🦄", "🐸🦄"]));
    assert.equal(await takeFonts(page), 1);
    assert.equal(await fetchFonts(page, "🐝ש\u{10ffff}"), 0);
    const files = ["index.json", ...filesFor("שअم🦄")];
    assert.deepEqual(fetchedOnDemand(host), files.map((file) => `/fonts/${file}`));
  });

  await t.test("answers when a file stalls", async () => {
    await Promise.all([page.waitForResponse(/thai/), page.evaluate(() => void gardenPage.fetchFonts("น้ำ"))]);
    while (await page.evaluate(() => messages.length === 0)) await page.clock.runFor(5000);
    assert.deepEqual(await unreadMessages(page), [{ kind: "fonts", letters: "น้ำ" }]);
    assert.equal(await takeFonts(page), 0);
  });
});

test("a language that is added as one file", async (t) => {
  const italian = (title) => ({ "locales/it/garden.ftl": `language-name = Italiano\r\nui-game-title = ${title}\r\n` });
  const { folder, release } = await siteWithIdleGame(t);
  await release(italian("Primo"));
  const host = await startHost(t, { folder, subPath: "/garden/", maxAge: 600 });
  const page = await openPage(t, { locale: "it-IT" });
  const countKept = () =>
    page.evaluate(async () => {
      const name = (await caches.keys()).find((name) => name.includes("on-demand"));
      return (await (await caches.open(name)).keys()).length;
    });
  async function visit() {
    await page.goto(host.url);
    assert.ok((await startedWith(page)).text.includes(await page.title()));
    await standIn(page);
    assert.equal(await fetchFonts(page, "שרה"), 1);
    return page.title();
  }
  async function update(files) {
    await release(files);
    await page.evaluate(async () => (await import("./page/release.js")).updateRelease());
  }

  await t.test("is offered, with English for what it lacks", async () => {
    assert.equal(await visit(), "Primo");
    assert.equal(await page.locator("#reload").textContent(), "Reload");
    await waitUntilStored(page);
  });

  await t.test("is kept from the first visit, as fonts are", async () => {
    assert.equal(await visit(), "Primo");
    assert.equal(fetchedOnDemand(host).length, 3);
  });

  await t.test("is replaced by a new release, which fetches nothing else again", async () => {
    await update(italian("Secondo"));
    assert.equal(await visit(), "Secondo");
    assert.deepEqual(fetchedOnDemand(host).slice(3), ["/garden/locales/it/garden.ftl"]);
    assert.equal(await countKept(), 3);
  });

  await t.test("serves a newer release offline", async () => {
    await update({ ...italian("Terzo"), "fonts/index.json": `${JSON.stringify(FONTS)}\n` });
    host.stop();
    assert.equal(await visit(), "Secondo");
  });
});

test("with the game: an English visit fetches no language and no font", async (t) => {
  const { host, page } = await openGame(t, { browser: { ...SMALL, locale: "en-GB" }, prepare: hurry });
  await findControl(page, "language");
  await waitUntilStored(page);
  assert.deepEqual(fetchedOnDemand(host), []);
});

test("with the game: a German browser opens in German, and a choice of Russian holds offline", async (t) => {
  const { host, page } = await openGame(t, { browser: { locale: "de-DE" }, prepare: hurry });
  await assertPageIsIn(page, "de");
  const german = (await findControl(page, "set-up")).label;
  assert.ok((await translation("de")).includes(`= ${german}\n`), german);

  await press(page, "language");
  await waitToRead(page, await said("de", "language-title"));
  for (const tag of await readdir(path.join(DIST, "locales"))) await findControl(page, `language-${tag}`);
  await press(page, "language-ru");
  await waitForLanguage(page, "ru");
  await waitForFrames(page);
  if (await page.evaluate(() => gardenPage.outline.dialog)) await pressKey(page, "Escape");
  const russian = (await findControl(page, "set-up")).label;
  assert.match(russian, /\p{Script=Cyrillic}/u);

  await waitUntilStored(page);
  host.stop();
  await page.reload();
  await waitForGame(page);
  await assertPageIsIn(page, "ru");
  assert.equal((await findControl(page, "set-up")).label, russian);
});

/** Runs in the page: counts the game's requests for fonts, their answers, and the times that the notice comes up. */
function watchFonts(notice) {
  const seen = (globalThis.seen = { requests: 0, answers: 0, notices: 0, isNoticeUp: false });
  function set(page) {
    const { describe, fetchFonts } = page;
    page.fetchFonts = (letters) => {
      seen.requests++;
      fetchFonts(letters).then(() => seen.answers++);
    };
    page.describe = (json) => {
      const isUp = JSON.parse(json).texts.some((text) => text.includes(notice));
      if (isUp && !seen.isNoticeUp) seen.notices++;
      seen.isNoticeUp = isUp;
      describe(json);
    };
    Object.defineProperty(globalThis, "gardenPage", { value: page });
  }
  Object.defineProperty(globalThis, "gardenPage", { set, configurable: true });
}

async function openWithNames(t, host) {
  const notice = await said("en", "ui-missing-letters");
  const query = `size=4&seed=7${NAMES.map((name) => `&gardener=${encodeURIComponent(name)}`).join("")}`;
  const prepare = (page) => hurry(page).then(() => page.addInitScript(watchFonts, notice));
  const game = await openGame(t, { query, host, prepare });
  await game.page.waitForFunction(() => seen.requests > 0 && seen.answers === seen.requests);
  await waitForFrames(game.page);
  return game;
}

test("with the game: names in every script get their fonts, and no notice", async (t) => {
  const { host, page } = await openWithNames(t);
  for (let move = 0; move < 2; move++) await makeMove(page);
  const files = ["index.json", ...filesFor(NAMES.join(""))].map((file) => `/fonts/${file}`);
  assert.deepEqual(fetchedOnDemand(host).sort(), files.sort());
  assert.equal(await takeFonts(page), 0, "the game left a font untaken");
  assert.equal(await page.evaluate(() => seen.notices), 0);
});

test("with the game: without fonts, the notice of missing letters shows once", async (t) => {
  const { page } = await openWithNames(t, { missing: /\/fonts\// });
  await page.waitForFunction(() => seen.notices > 0);
  if (await page.evaluate(() => gardenPage.outline.dialog)) await pressKey(page, "Escape");
  await page.waitForFunction(() => gardenPage.outline.ready);
  assert.equal(await page.evaluate(() => gardenPage.outline.dialog), false, "another notice lay beneath");
  for (let move = 0; move < 4; move++) await makeMove(page);
  assert.equal(await page.evaluate(() => seen.notices), 1);
});
