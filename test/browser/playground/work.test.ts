// No work is lost without a word.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { reference } from "../../support/engines";
import { tabOf, usePlayground } from "../../support/playground";
import { withBoard, withGame, withGarden } from "../../support/playground-games";

const open = usePlayground();

it("keeps a garden and the engine through a reload", async () => {
  const { page, text, matches, squares, press, reload } = await withGarden(open);
  await press(
    squares.find(({ isCovered }) => isCovered),
    { button: "right" },
  );
  await text("flowers").toBe("9");
  await page.getByLabel("Reference").check();
  await reload();
  await matches();
  await text("flowers").toBe("9");
  await text("clicks").toBe("1");
  expect(await page.getByLabel("Reference").isChecked()).toBe(true);
});

it("keeps an opened board, its drawing and its clock through a reload", async () => {
  const { part, drawn, tap, reload } = await withBoard(open, "...\n.O.\n...");
  await tap([3, 3], 0, 0);
  await part("step").click();
  await drawn().toBe("2../.2./...");
  await reload();
  await drawn().toBe("2../.2./...");
});

it("keeps your own Blokky game when you play a friend's link", async () => {
  const { page, part, text, pile, play, matches, settled } = await withGame(open, { seed: 2 });
  await play();
  await settled();
  await page.goto(page.url().replace("seed=2", "seed=3"));
  await text("remaining").toBe("36");
  const { row, col } = reference.blokky.createGame({ seed: 3 }).moves()[0];
  const side = (await pile.boundingBox()).width / 6;
  await pile.click({ position: { x: (col + 0.5) * side, y: (row + 0.5) * side } });
  await text("remaining").not.toBe("36");
  await part("bring-back").click();
  await matches();
  expect(page.url()).toContain("seed=2#");
});

it("keeps both games when an older browser tab moves", async () => {
  const older = await withGame(open, { seed: 7, rules: "samegame" });
  await older.play();
  await older.settled();
  const newer = tabOf(await older.page.context().newPage(), "blokky");
  await newer.page.goto(older.page.url().replace(/\?.*#/, "#"));
  await newer.text("remaining").toBe(`${older.game.remaining}`);
  await newer.part("undo").click();
  await newer.text("remaining").toBe("225");
  await newer.settled();

  await older.page.bringToFront();
  await older.play();
  await older.text("kept").toMatch(/^Another browser tab/);
  await older.reload();
  await older.matches();
  await newer.page.bringToFront();
  await newer.reload();
  await newer.text("remaining").toBe("225");
  expect(await newer.part("redo").isEnabled()).toBe(true);
});

it("opens the game that the first playground stored", async () => {
  const game = reference.blokky.createGame({ seed: 2 });
  game.click(game.moves()[0].row, game.moves()[0].col);
  const { page } = await open("benchmark");
  await page.evaluate((saved) => localStorage.setItem("gridblast-blokky", saved), JSON.stringify(game));
  await page.getByRole("tab", { name: "Blokky" }).click();
  const { text, reload, eventually } = tabOf(page, "blokky");
  await text("remaining").toBe(`${game.remaining}`);
  await reload();
  await text("remaining").toBe(`${game.remaining}`);
  await eventually(() => page.locator('#blokky [data-is="earlier"] option').count()).toBe(0);
});

it("deals nothing for an arrow key on a menu, and brings back a game that was replaced", async () => {
  const garden = await withGarden(open);
  const blokky = await withGame(open, { seed: 2 });
  await blokky.play();
  for (const [{ page, part, text, matches }, menu, fresh] of [
    [garden, "size", "256"],
    [blokky, "rules", "225"],
  ]) {
    await page.bringToFront();
    await part(menu).press("ArrowDown");
    await text("message").toMatch(/^Press New/);
    await matches();
    await part("new").click();
    await text("remaining").toBe(fresh);
    await part("bring-back").click();
    await matches();
  }
});

it("keeps Bomberman's starting board from stray clicks, and from drawing", async () => {
  const { part, text, drawn, tap, tool } = await withBoard(open, "...\n.O.\n...");
  await part("step").click();
  await text("second").toBe("1");
  await tap([3, 3], 0, 0);
  await text("message").toMatch(/^Choose Draw/);
  await tool("Draw");
  for (const button of ["right", "middle"]) await tap([3, 3], 0, 1, { button });
  await tap([3, 3], 2, 2);
  await drawn().toBe(".../.2./..3");
  await part("bring-back").click();
  await drawn().toBe(".../.2./...");
  await part("jump").locator("input").fill("0");
  await part("jump").locator("button").click();
  await drawn().toBe(".../.3./...");
});

it("goes Back to the last tab", async () => {
  const { page, eventually } = await open("garden");
  const shown = () => eventually(() => page.getByRole("tabpanel").getAttribute("id"));
  for (const name of ["Blokky", "Maps"]) await page.getByRole("tab", { name }).click();
  await page.evaluate(() => history.back());
  await shown().toBe("blokky");
  await page.evaluate(() => history.back());
  await shown().toBe("garden");
});

it("keeps an unfilled cave whatever a second browser tab does, and sees no clash in that", async () => {
  const first = await open("maps");
  await first.text("shape").toBe("256 × 256");
  await first.choose("own.txt", "..");
  await first.text("shape").toBe("1 × 2");
  await first.part("cave").click();
  await first.text("shape").toBe("256 × 256");
  const cave = await first.picture();
  const second = tabOf(await first.page.context().newPage(), "maps");
  await second.page.goto(first.page.url());
  await second.text("open-cells").toBe(await first.part("open-cells").textContent());
  await second.part("swap").click();
  await second.text("message").toMatch(/^Walls and ground/);
  await second.part("cave").click();
  await second
    .earlier()
    .toEqual([expect.stringMatching(/^Cave \d+, 0 fills, 256 × 256/), "own.txt, 0 fills, 1 × 2, 2 open"]);

  await first.page.bringToFront();
  await first.reload();
  await first.eventually(first.picture).toBe(cave);
  await first.part("swap").click();
  await first.text("message").toMatch(/^Walls and ground/);
  await first.settled();
  for (const { part } of [first, second]) expect(await part("kept").textContent()).toMatch(/^Your work is kept/);
});

it("sees no clash where another browser tab has changed nothing", async () => {
  const first = await withGarden(open);
  await first.settled();
  const second = tabOf(await first.page.context().newPage(), "garden");
  await second.page.goto(first.page.url());
  await second.text("clicks").toBe("1");
  await second.tap([9, 9], 4, 4);
  await second.text("message").toMatch("already uncovered");
  await second.settled();
  await first.page.bringToFront();
  await first.press(
    first.squares.find(({ isCovered }) => isCovered),
    { button: "right" },
  );
  await first.text("flowers").toBe("9");
  await first.settled();
  expect([await first.part("kept").textContent(), (await first.entries()).length]).toEqual([
    expect.stringMatching(/^Your work/),
    1,
  ]);
});

it("keeps a file's bytes, though the file is gone", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
  writeFileSync(join(folder, "map.txt"), ".#.");
  const { part, text, settled, reload } = await open("maps");
  await text("shape").toBe("256 × 256");
  await part("file").setInputFiles(join(folder, "map.txt"));
  await text("shape").toBe("1 × 3");
  await settled();
  rmSync(folder, { recursive: true });
  await reload();
  await text("shape").toBe("1 × 3");
});

it("stores work again after the browser has closed its database", async () => {
  const { page, part, drawn, tap, settled, reload } = await withBoard(open, "...\n.O.\n...");
  await settled();
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
  await tap([3, 3], 0, 0);
  await drawn().toBe("3../.3./...");
  await settled();
  expect(await part("kept").textContent()).toMatch(/^Your work is kept/);
  await reload();
  await drawn().toBe("3../.3./...");
});
