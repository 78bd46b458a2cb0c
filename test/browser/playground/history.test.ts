// Whatever would replace something made by hand first leaves it under Earlier.
import { expect, it } from "vitest";
import { range } from "../../support/boards";
import { tabOf, usePlayground } from "../../support/playground";
import { withBoard, withGame } from "../../support/playground-games";

const open = usePlayground();

it("keeps each of Bomberman's drawings, and makes one that is brought back the latest", async () => {
  const { page, part, text, tap, tool, drawn, earlier, settled } = await withBoard(open, "...\n...\n...");
  await tool("Draw");
  for (const cell of [0, 1, 2]) {
    await tap([3, 3], cell, cell);
    await text("second").toBe("0");
    await part("step").click();
    await text("second").toBe("1");
  }
  const titles = ["2 drawings", "1 drawing"].map((count) => `board.txt, 3 × 3, drawn on, ${count}`);
  await earlier().toEqual(titles);
  await part("bring-back").click();
  await drawn().toBe("1../.2./...");
  await earlier().toEqual([expect.stringMatching("3 drawings"), titles[1]]);
  await settled();
  const other = tabOf(await page.context().newPage(), "bomberman");
  await other.page.goto(page.url());
  await other.earlier().toEqual([expect.stringMatching("3 drawings"), titles[1]]);
});

it("keeps each of Life's drawings through more files than are kept", async () => {
  const { part, text, paste, canvas, earlier } = await open("life");
  await text("play").toBe("Pause");
  await part("clear").click();
  await text("population").toBe("0");
  for (const generation of ["1", "2", "3"]) {
    await canvas.press("Enter");
    await text("population").toBe("1");
    await part("step").click();
    await text("generation").toBe(generation);
  }
  for (const cells of range(2, 24)) {
    await paste(`${cells}o!`);
    await text("population").toBe(`${cells}`);
  }
  await earlier().toEqual([
    ...range(5, 23)
      .reverse()
      .map((cells) => `Pasted text, B3/S23, ${cells} cells`),
    ...[", generation 2", ", generation 1", ""].map((start) => `A grid of 1024 × 1024, B3/S23${start}`),
  ]);
  await text("kept").toMatch(/^Your work is kept/);
});

it("drops work made by hand only when nothing else is left, and says so", async () => {
  const { page, part, text, tap, tool, paste, entries, settled, eventually } = await withBoard(open, "O..");
  await tap([1, 3], 0, 2);
  await settled();
  const [drawing] = (await entries()).filter(({ isOwn }) => isOwn);
  await page.evaluate(async (entry) => {
    const request = indexedDB.open("gridblast-playground");
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    const store = request.result.transaction("entries", "readwrite").objectStore("entries");
    // From the second on, these are versions of one piece of work.
    for (let time = 1; time <= 98; time++)
      store.put({ ...entry, id: `${time}`, title: `Old ${time}`, time, family: `${Math.min(time, 2)}` });
    request.result.close();
  }, drawing);
  const titles = () => eventually(async () => (await entries()).map(({ title }) => title));
  for (const row of ["O", "OO"]) {
    await paste(row);
    await text("shape").toBe(`1 × ${row.length}`);
  }
  await titles().not.toContain("Pasted text, 1 × 1");
  await tool("Draw");
  await tap([1, 2], 0, 0);
  await settled();
  await titles().toContain("Old 2");
  await part("step").click();
  await tap([1, 2], 0, 0);
  await text("kept").toBe("Only 100 are kept, so an old one has gone: Old 2.");
  await titles().toEqual(expect.arrayContaining(["Old 1", "Old 3"]));
});

it("keeps a Blokky run that is restarted, after an earlier restart too", async () => {
  const { part, game, play, matches, earlier } = await withGame(open, { seed: 7, rules: "samegame" });
  const titles = [];
  for (const moves of [1, 3]) {
    for (const _ of range(1, moves)) await play();
    titles.unshift(`SameGame, score ${game.score}`);
    await part("restart").click();
    while (game.canUndo) game.undo();
  }
  await earlier().toEqual(titles);
  await part("bring-back").click();
  while (game.canRedo) game.redo();
  await matches();
});

it("takes nothing from one browser tab for an Undo in another, and leaves one entry for a row of them", async () => {
  const first = await open("maps");
  await first.text("shape").toBe("256 × 256");
  await first.choose("map.txt", ".#.#.");
  await first.text("shape").toBe("1 × 5");
  for (const col of [0, 2, 4]) await first.tap([1, 5], 0, col);
  await first.text("message").toBe("Filled 1 cell.");
  const filled = await first.picture();
  const second = tabOf(await first.page.context().newPage(), "maps");
  await second.page.goto(first.page.url());
  await second.text("shape").toBe("1 × 5");
  for (const _ of [1, 2]) await second.part("undo").click();
  await second.earlier().toEqual(["map.txt, 3 fills, 1 × 5, 3 open"]);
  await second.settled();
  await first.page.bringToFront();
  await first.reload();
  await first.eventually(first.picture).toBe(filled);
  await first.earlier().toEqual(["map.txt, 1 fill, 1 × 5, 3 open"]);
});

it("says so when the quota is full, loses nothing that was stored, and brings back what was not", async () => {
  const { page, part, text, tap, drawn, choose, settled, reload, earlier } = await withBoard(open, "...\n.O.\n...");
  await tap([3, 3], 0, 0);
  await drawn().toBe("3../.3./...");
  await settled();
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium asks how much room it has left only when its last answer runs out.
  await page.waitForTimeout(31_000);
  await choose("large.txt", `${"O.".repeat(500)}\n`.repeat(1000));
  await text("kept").toMatch(/refuses to store/);
  await part("bring-back").click();
  await drawn().toBe("3../.3./...");
  await part("bring-back").click();
  await text("shape").toBe("1000 × 1000");
  await settled();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  page.on("dialog", (dialog) => dialog.accept());
  await part("step").click();
  await text("kept").toMatch(/^Your work is kept/);
  await reload();
  await text("second").toBe("1");
  await earlier().toEqual(["board.txt, 3 × 3, drawn on"]);
});
