// One gesture acts once, on the right thing.
import { expect, it } from "vitest";
import { reference } from "../../support/engines";
import { PHONE, usePlayground } from "../../support/playground";
import { SETTLE_MS, withBoard, withGame, withGarden } from "../../support/playground-games";

const open = usePlayground();

/** Sends real touches, at points of the canvas. */
async function fingersOn({ page, canvas }) {
  const session = await page.context().newCDPSession(page);
  const box = await canvas.boundingBox();
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: points.map(({ x, y, id = 0 }) => ({ x: box.x + x, y: box.y + y, id })),
    });
}

it("plays one Blokky move for a double click, and leaves the ending alone", async () => {
  const { page, part, text, game, pile, position, matches, largest } = await withGame(open, { seed: 57 });
  let tempted = 0;
  while (game.status === "playing") {
    const move = largest();
    game.click(move.row, move.col);
    tempted += Number(game.groupAt(move.row, move.col) !== null);
    await pile.dblclick(position(move));
    await page.waitForTimeout(SETTLE_MS);
    await matches();
  }
  expect(tempted).toBeGreaterThan(0);
  await part("onward").dispatchEvent("click", { detail: 2 });
  await text("verdict").toBe("Game over");
  await text("message").toMatch(/^You lost/);
  await matches();
});

it("plays no move on the new level for a double click on Next level", async () => {
  const { part, text, game, play, matches } = await withGame(open, { seed: 1, winnable: true });
  for (const [row, col] of reference.blokky.solve(game).moves) await play("click", { row, col });
  await part("onward").dblclick();
  game.nextLevel();
  await text("level").toBe("2 of 7");
  await matches();
});

it("takes no click on a block that is still falling", async () => {
  const { game, pile, matches } = await withGame(open, { seed: 7, rules: "samegame" });
  const move = game.moves().find(({ row, col }) => {
    const twin = game.clone();
    twin.click(row, col);
    return twin.groupAt(row, col);
  });
  await pile.evaluate((root, { row, col }) => {
    const { x, y, width } = root.getBoundingClientRect();
    const at = { clientX: x + ((col + 0.5) * width) / 15, clientY: y + ((row + 0.5) * width) / 15, detail: 1 };
    for (const type of ["pointerdown", "click", "pointerdown", "click"]) root.dispatchEvent(new MouseEvent(type, at));
  }, move);
  game.click(move.row, move.col);
  await matches();
});

it.each(["u", "Enter"])("undoes once while %s is held", async (key) => {
  const { page, part, game, play, matches } = await withGame(open, { seed: 2 });
  await play();
  await play();
  await part("undo").focus();
  for (const _ of [1, 2, 3]) await page.keyboard.down(key);
  await page.keyboard.up(key);
  game.undo();
  await matches();
});

it("sets one bomb for a double click", async () => {
  const { tap, drawn } = await withBoard(open, "...\n...\n...");
  await tap([3, 3], 0, 0, { clickCount: 2 });
  await tap([3, 3], 2, 2);
  await drawn().toBe("3../.../..3");
});

it("flags for a long press", async () => {
  const tab = await withGarden(open, PHONE);
  const touch = await fingersOn(tab);
  const { row, col } = tab.squares.find(({ isCovered }) => isCovered);
  await touch("Start", await tab.placeOf([9, 9], row, col));
  await tab.text("flowers").toBe("9");
  await touch("End");
  await tab.page.waitForTimeout(200);
  await tab.text("message").toBe("Flag set.");
  await tab.matches();
});

it("flags the square under the pointer for F, without the focus", async () => {
  const { page, part, text, canvas, squares, placeOf, press } = await withGarden(open);
  const square = squares.find(({ isCovered }) => isCovered);
  await part("new").focus();
  await canvas.hover({ position: await placeOf([9, 9], square.row, square.col) });
  await page.keyboard.press("f");
  await text("flowers").toBe("9");
  await press(square);
  await text("message").toBe("That square has a flag, so it stays covered.");
});

it("shows the keyboard's cursor on focus, and remembers it", async () => {
  const { page, points, drawn, colorsAt, eventually } = await withBoard(open, "...\n...\n...");
  const outlined = () =>
    eventually(
      async () => (await colorsAt(points, 36)).flatMap((color, index) => (color === "#ffffff" ? index : []))[0],
    );
  await page.locator("#engine :checked").focus();
  await page.keyboard.press("Tab");
  await outlined().toBe(4);
  for (const key of ["ArrowUp", "ArrowLeft", "Tab"]) await page.keyboard.press(key);
  await outlined().toBe(undefined);
  await page.keyboard.press("Shift+Tab");
  await outlined().toBe(0);
  await page.keyboard.press("Enter");
  await drawn().toBe("3../.../...");
});

it("draws nothing at either end of a pinch", async () => {
  const tab = await withBoard(open, "...\n...\n...", PHONE);
  await tab.tool("Draw");
  await tab.page.evaluate(() => scrollTo(0, 0));
  const touch = await fingersOn(tab);
  const [first, second] = [tab.points[3], { ...tab.points[5], id: 1 }];
  const moved = (by) => ({ ...first, x: first.x - by });
  await touch("Start", first);
  await touch("Start", first, second);
  await touch("Move", moved(20), second);
  await touch("End", second);
  await touch("Move", moved(0));
  await touch("End");
  await tab.panel.getByLabel("Fit the board").tap();
  await tab.canvas.tap({ position: tab.points[0] });
  await tab.drawn().toBe("3../.../...");
});

it("opens a board that is pasted into Jump, or beside a picture, and leaves a number to the field", async () => {
  const { part, text, paste } = await withBoard(open, "O");
  await part("jump").locator("input").focus();
  for (const number of ["12", "1e9", "1,000", " 1E+3\n", "-0.5"])
    expect([number, await paste(number)]).toEqual([number, true]);
  expect(await paste("2 3 5\n...\n.O.")).toBe(false);
  await text("shape").toBe("2 × 3");
  await paste("O.\n..", true);
  await text("shape").toBe("2 × 2");
});

it("clears a board at the chosen size", async () => {
  const { part, text } = await withBoard(open, "O......\n".repeat(6));
  await part("size").selectOption("12");
  await part("clear").click();
  await text("shape").toBe("12 × 12");
});

it("takes every quick click on Undo", async () => {
  const { part, game, play, matches } = await withGame(open, { seed: 7, rules: "samegame" });
  for (const _ of [1, 2, 3]) await play();
  await part("undo").click({ clickCount: 3 });
  for (const _ of [1, 2, 3]) game.undo();
  await matches();
});

it("takes a click that drifts into the next cell for one on the first", async () => {
  const bombs = await withBoard(open, "...\n...\n...");
  const { x, y } = bombs.points[0];
  await bombs.drag(
    [
      { x: x + 30, y },
      { x: x + 42, y },
    ],
    4,
  );
  await bombs.drawn().toBe("3../.../...");

  const { page, game, pile, position, matches } = await withGame(open, { seed: 7, rules: "samegame" });
  const move = game
    .moves()
    .find(({ row, col }) => col > 0 && game.board.cells[row * 15 + col - 1] !== game.board.cells[row * 15 + col]);
  const box = await pile.boundingBox();
  const edge = position({ row: move.row, col: move.col - 0.5 }).position;
  await page.mouse.move(box.x + edge.x + 4, box.y + edge.y);
  await page.mouse.down();
  await page.mouse.move(box.x + edge.x - 4, box.y + edge.y);
  await page.mouse.up();
  game.click(move.row, move.col);
  await matches();
});

it("pans with two fingers as with one, on a screen or a touchpad", async () => {
  const tab = await open("maps", PHONE);
  await tab.text("shape").toBe("256 × 256");
  await tab.choose(
    "dot.txt",
    Array.from({ length: 41 }, (_, row) => (row === 20 ? "#" : ".").padStart(21, ".").padEnd(41, ".")).join("\n"),
  );
  await tab.text("shape").toBe("41 × 41");
  const middle = await tab.placeOf([41, 41], 20, 20);
  // As close as it goes, where a zoom that is cut short would lose the way.
  for (const _ of [1, 2, 3, 4]) await tab.panel.getByLabel("Zoom in").tap();
  const isWallAt = (dx, dy) =>
    tab
      .eventually(() => tab.colorsAt([-30, 30, 42].map((by) => ({ x: middle.x + dx + by, y: middle.y + dy + by }))))
      .toEqual(["#1c2130", "#1c2130", "#8b95ad"]);
  await isWallAt(0, 0);
  const touch = await fingersOn(tab);
  const fingers = (by) => [0, 1].map((id) => ({ id, x: 100 + 60 * id + by, y: 100 + by / 2 }));
  await touch("Start", ...fingers(0));
  for (let by = 10; by <= 80; by += 10) await touch("Move", ...fingers(by));
  await touch("End");
  await isWallAt(80, 40);
  await tab.canvas.dispatchEvent("wheel", { deltaX: 100, deltaY: 0 });
  await tab.canvas.dispatchEvent("wheel", { deltaX: 1, deltaY: 60 });
  await isWallAt(-21, -20);
});

it("keeps the focus in its place when a button is disabled or hidden", async () => {
  const { page, part, text, play } = await withGame(open, { seed: 2 });
  await play();
  await part("undo").press("Enter");
  await text("remaining").toBe("36");
  expect(await page.evaluate("document.activeElement.className")).toBe("row");
  await page.keyboard.press("Tab");
  expect(await page.evaluate("document.activeElement.textContent")).toBe("Redo");
  await part("redo").click();
  await part("new").click();
  await part("bring-back").press("Enter");
  await part("bring-back").waitFor({ state: "hidden" });
  expect(await page.evaluate("document.activeElement.tagName")).toBe("ASIDE");
});
