import { encode } from "fast-png";
import { expect, it } from "vitest";
import { readBoard, writeBoard } from "../../../src/files";
import { usePlayground } from "../../support/playground";

const open = usePlayground();
const SHAPE = [3, 5];
const MAP = "..#.#\n.##.#\n...#.";

async function withMap() {
  const tab = await open("maps");
  await tab.text("shape").toBe("256 × 256");
  await tab.choose("map.txt", MAP);
  await tab.text("message").toMatch("map.txt is open. Its walls seem to be #;");
  const colorAt = (row, col) =>
    tab.eventually(async () => (await tab.colorsAt([await tab.placeOf(SHAPE, row, col)]))[0]);
  return { ...tab, colorAt, press: (row, col) => tab.tap(SHAPE, row, col) };
}

it("digs a cave of the chosen size, about half of it open", async () => {
  const { part, text } = await open("maps");
  await text("shape").toBe("256 × 256");
  await part("size").selectOption("1024");
  await part("cave").click();
  await text("shape").toBe("1024 × 1024");
  await text("open-cells").toMatch(/^[4-7]\d\d,\d{3}$/);
});

it("fills, and keeps the fill through a reload", async () => {
  const { text, press, colorAt, reload } = await withMap();
  await press(0, 2);
  await text("message").toMatch(/^That is a wall/);
  await press(0, 0);
  await text("message").toBe("Filled 6 cells.");
  await reload();
  await colorAt(2, 2).toBe("#4f8fe6");
  await colorAt(0, 3).toBe("#8b95ad");
});

it("colours and measures the regions", async () => {
  const { part, text, tool, press, colorsAt, placeOf, eventually } = await withMap();
  await tool("Regions");
  await text("message").toMatch(/^Found 3 regions/);
  expect(await part("regions").locator("td").allTextContents()).toEqual([
    "1",
    "6",
    "3 × 3",
    "1, 1",
    "2",
    "2",
    "2 × 1",
    "1, 3",
    "3",
    "1",
    "1 × 1",
    "2, 4",
  ]);
  const points = await Promise.all(
    [
      [0, 0],
      [2, 2],
      [0, 3],
      [2, 4],
    ].map((cell) => placeOf(SHAPE, ...cell)),
  );
  await eventually(async () => new Set(await colorsAt(points)).size).toBe(3);
  await press(1, 3);
  await text("message").toMatch("Region 2 has 2 cells in a box of 2 × 1");
  await part("diagonal").check();
  await text("message").toMatch(/^Found 1 region\./);
});

it("shows distances, and draws the path between two clicks on either engine", async () => {
  const { page, part, text, tool, press, colorAt } = await withMap();
  await tool("Distances");
  await press(0, 1);
  await text("message").toBe("Reached 6 cells. The farthest is 5 steps away, at row 2, column 2.");
  await colorAt(0, 1).toBe("#fde728");
  await page.getByLabel("Reference").check();
  await tool("Path");
  await press(0, 1);
  await press(2, 2);
  await text("message").toBe("The shortest path takes 5 steps.");
  await colorAt(1, 0).toBe("#ffb02e");
  await press(0, 0);
  await press(0, 3);
  await text("message").toMatch(/^No path/);
  await part("diagonal").check();
  await text("message").toBe("The shortest path takes 5 steps.");
});

it("opens every format, and lets its walls be changed", async () => {
  const { page, part, text, drop } = await withMap();
  const { board } = readBoard("0,0,1,0,1\n0,1,1,0,1\n0,0,0,1,0");
  for (const format of ["map", "text", "png", "pnm", "json", "rle", "cells", "csv", "npy"]) {
    const isText = format === "map" || format === "text";
    await drop(format, writeBoard(isText ? readBoard(MAP.replaceAll("#", "@")).board : board, format));
    await text("message").toMatch(`${format} is open.`);
    expect([await part("shape").textContent(), await part("open-cells").textContent()]).toEqual(["3 × 5", "9"]);
  }
  for (const [walls, name, expected] of [
    ["0", "open-cells", "6"],
    ["x", "message", /but got "x"/],
    ["0..1", "open-cells", /^0$/],
  ]) {
    await part("walls").fill(walls);
    await page.keyboard.press("Enter");
    await text(name).toMatch(expected);
  }
});

it("takes the dark cells of any picture for walls, and pads a text map's short rows", async () => {
  const { part, text, drop } = await withMap();
  const [black, white, red, clear] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
    [255, 90, 200, 255],
    [0, 0, 0, 0],
  ];
  const png = (...pixels) => encode({ width: 4, height: 1, data: Uint8Array.from(pixels.flat()) });
  for (const [name, file] of [
    ["colours.png", png(black, white, red, white)],
    ["clear.png", png(black, clear, clear, clear)],
    ["dim.pgm", "P2 4 1 15\n0 15 15 15"],
    ["ragged.txt", "#.\n."],
  ]) {
    await drop(name, file);
    await text("message").toMatch(`${name} is open.`);
    expect([name, await part("open-cells").textContent()]).toEqual([name, "3"]);
  }
  await text("message").toMatch("padded to 2 with spaces");
});

it("takes a double click that drifts for one end of a path", async () => {
  const { page, text, canvas, tool, drop } = await withMap();
  await drop("open.txt", `${".".repeat(500)}\n`.repeat(500));
  await text("shape").toBe("500 × 500");
  await tool("Path");
  const { x, y } = await canvas.boundingBox();
  for (const clickCount of [1, 2]) {
    await page.mouse.move(x + 400 + 3 * clickCount, y + 300);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  await page.waitForTimeout(300);
  await text("message").toBe("Now tap where it should end.");
});
