// No work is lost without a word.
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
  await newer.page.goto(older.page.url());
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

it("keeps the latest 20 pieces of work, and counts no board that was never touched", async () => {
  const { part, text, paste, eventually } = await withBoard(open, "O");
  for (let cols = 2; cols <= 22; cols++) {
    await paste("O".repeat(cols));
    await text("shape").toBe(`1 × ${cols}`);
  }
  await text("kept").toMatch("the oldest has gone: Pasted text, 1 × 2.");
  for (const _ of [1, 2, 3]) await part("random").click();
  const titles = async () =>
    (await part("earlier").locator("option").allTextContents()).map((title) => /1 × (\d+)/.exec(title)?.[1]);
  await eventually(titles).toEqual(Array.from({ length: 20 }, (_, index) => `${22 - index}`));
});
