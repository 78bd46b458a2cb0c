// The database that the playground of commit dd65821 wrote after some work in each tab, as JSON.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { reference } from "../../support/engines";
import { tabOf, usePlayground } from "../../support/playground";

const STORE = JSON.parse(readFileSync("test/fixtures/release-dd65821/playground-store.json", "utf8"));
const open = usePlayground();

/** Runs in the page. */
async function restore({ version, entries, files }) {
  const request = indexedDB.open("gridblast-playground", version);
  request.onupgradeneeded = () => {
    const entryStore = request.result.createObjectStore("entries", { keyPath: "id" });
    const fileStore = request.result.createObjectStore("files");
    entryStore.createIndex("demo", "demo");
    for (const entry of entries) entryStore.put(entry);
    for (const { id, name, type, base64 } of files) {
      const parts = [Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))];
      fileStore.put(name ? new File(parts, name, { type }) : new Blob(parts, { type }), id);
    }
  };
  await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  request.result.close();
}

async function openWithStore(tab) {
  const { page } = await open("benchmark");
  await page.evaluate(restore, STORE);
  await page.goto(page.url().replace("#benchmark", `?#${tab}`));
  return tabOf(page, tab);
}

it("opens its garden", async () => {
  const { text } = await openWithStore("garden");
  await text("flowers").toBe("9");
  await text("clicks").toBe("1");
});

it("opens its Blokky game", async () => {
  const { text } = await openWithStore("blokky");
  const game = reference.blokky.createGame({ seed: 2 });
  game.click(0, 0);
  await text("score").toBe("27");
  await text("remaining").toBe(`${game.remaining}`);
});

it("opens its Bomberman board, with the drawing and the clock", async () => {
  const { text, colorsAt, placeOf, eventually } = await openWithStore("bomberman");
  await text("shape").toBe("3 × 3");
  await text("second").toBe("1");
  const points = await Promise.all([0, 1, 2].map((index) => placeOf([3, 3], index, index)));
  await eventually(() => colorsAt(points, 22)).toEqual(["#ffb02e", "#ffb02e", "#1c2130"]);
});

it("opens its filled map", async () => {
  const { text, colorsAt, placeOf, eventually } = await openWithStore("maps");
  await text("shape").toBe("3 × 5");
  const points = [await placeOf([3, 5], 2, 2), await placeOf([3, 5], 0, 3)];
  await eventually(() => colorsAt(points)).toEqual(["#4f8fe6", "#8b95ad"]);
});

it("opens its Life, and each earlier piece of that", async () => {
  const { text, part } = await openWithStore("life");
  await text("population").toBe("7");
  await text("generation").toBe("1");
  const earlier = await part("earlier").locator("option").allTextContents();
  expect(earlier.map((label) => label.split(" · ")[0])).toEqual(["Pasted text, B3/S23", "gun.rle, B3/S23"]);
  for (const [index, population] of ["4", "36"].entries()) {
    await part("earlier").selectOption({ label: earlier[index] });
    await part("bring-back").click();
    await text("population").toBe(population);
  }
});
