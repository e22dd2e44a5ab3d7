// The games in a browser's storage, as docs/formats.md describes them.

/** Gives the plain record of the game played last, if there is one. */
export async function latestKeptGame(page) {
  const texts = await page.evaluate(() =>
    JSON.parse(gardenPage.names())
      .filter((name) => /^game-\d+\.json$/.test(name))
      .map((name) => gardenPage.read(name)),
  );
  const [latest] = texts.map((text) => JSON.parse(text)).sort((a, b) => b.kept.order - a.kept.order);
  delete latest?.kept;
  return latest;
}
