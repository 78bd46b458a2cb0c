// The databases that the playgrounds of commits dd65821 and 8e6ca74 wrote after some work in each tab, as JSON.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { writeBoard } from "../../../src/files";
import { reference } from "../../support/engines";
import { latin1, pngChunk, pngFile } from "../../support/files";
import { tabOf, usePlayground } from "../../support/playground";

const [STORE, THIRD] = ["dd65821", "8e6ca74"].map((release) =>
  JSON.parse(readFileSync(`test/fixtures/release-${release}/playground-store.json`, "utf8")),
);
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

async function openWithStore(tab, store = STORE) {
  const { page } = await open("benchmark", { reducedMotion: "reduce" });
  await page.evaluate(restore, store);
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

it.each(["rules", "bomberman", "garden", "blokky", "life", "maps"])(
  "brings back all that 8e6ca74 kept of %s, as that showed it",
  async (demo) => {
    const { panel, part, text, eventually, settled } = await openWithStore(demo, THIRD);
    const own = THIRD.entries.filter((entry) => entry.demo === demo && entry.isOwn).sort((a, b) => b.time - a.time);
    expect(own.length).toBeGreaterThan(0);
    for (const [index, { id }] of own.entries()) {
      if (index > 0) {
        await part("earlier").selectOption(id);
        await part("bring-back").click();
        await eventually(() => part("earlier").locator(`[value="${id}"]`).count()).toBe(0);
      }
      for (const [name, shown] of Object.entries(THIRD.shown[id])) await text(name).toBe(shown);
      await settled();
      expect(await panel.locator(".error:visible, .question:visible").count()).toBe(0);
    }
  },
);

it("opens a link that 8e6ca74 made, with its scene", async () => {
  const { page } = await open("benchmark", { reducedMotion: "reduce" });
  await page.goto(page.url().replace("#benchmark", `?${THIRD.link}`));
  const { part, text } = tabOf(page, "rules");
  await part("run").click();
  await text("message").toBe("The rule is running.");
  await text("states").toBe("State 03,033State 120State 221State 31,022");
});

/** A store with one more piece of work of that release's form. */
function storeOf(demo, doc, file) {
  const entries = [{ id: "1", demo, doc, title: "", isOwn: true, time: 1, writer: "" }];
  return {
    version: 1,
    entries,
    files: [{ id: "1", name: "file", type: "", base64: Buffer.from(file).toString("base64") }],
  };
}

it("opens Life's edits in their places, under settings that were chosen later", async () => {
  // That release counted from the pattern's corner, whatever place its file gave.
  const doc = {
    name: "row",
    generation: 0,
    edits: [
      [1, 0, 1],
      [0, 1, 0],
    ],
    switchedTo: { rule: "B36/S23", edges: "dead" },
  };
  const { text, savedBy } = await openWithStore("life", storeOf("life", doc, "#CXRLE Pos=9,9\nx = 3, y = 1\n3o!"));
  await text("shape").toBe("66 × 67");
  expect(`${await savedBy("save-rle")}`).toMatch(/B36\/S23:P67,66\n32\$32bobo\$32bo!/);
});

it("opens an array with the walls that it had, and keeps its bytes in place of a handle", async () => {
  const array = writeBoard({ rows: 1, cols: 3, cells: Int8Array.of(0, 0, 1) }, "npy");
  const { page, text, settled, reload } = await openWithStore(
    "maps",
    storeOf("maps", { source: "a.npy", fills: [] }, array),
  );
  await text("open-cells").toBe("2");
  await settled();
  const kind = await page.evaluate(async () => {
    const done = (request) => new Promise((go) => Object.assign(request, { onsuccess: () => go(request.result) }));
    const database = await done(indexedDB.open("gridblast-playground"));
    return `${await done(database.transaction("files").objectStore("files").get("1"))}`;
  });
  expect(kind).toBe("[object Blob]");
  await reload();
  await text("open-cells").toBe("2");
});

const greyPalette = pngChunk("PLTE", [255, 255, 255, 0, 0, 0]);

it.each([
  ["bytes of Latin-1", latin1("\xdb..\n.\xdb\xdb"), "Û", "2 × 3", "3"],
  ["spaces after its rows", "#. \n.. \n", "#", "2 × 3", "5"],
  ["a first row that counts up", "0,1,2,3\n1,0,0,1\n", "1", "2 × 4", "5"],
  ["a small palette of greys", pngFile([[0, 1, 0]], { type: 3, depth: 1, chunks: [greyPalette] }), "1", "1 × 3", "2"],
  [
    "a clear pixel",
    pngFile(
      [
        [
          [255, 255],
          [0, 255],
          [0, 0],
          [0, 0],
        ],
      ],
      { type: 4 },
    ),
    "2",
    "1 × 4",
    "2",
  ],
])("opens a map with %s, with the cells and walls that it had", async (_, file, walls, shape, open) => {
  const doc = { source: "map", fills: [], past: [], walls, costs: "" };
  const { text } = await openWithStore("maps", storeOf("maps", doc, file));
  await text("shape").toBe(shape);
  await text("open-cells").toBe(open);
});
