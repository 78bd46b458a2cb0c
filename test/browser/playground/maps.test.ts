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
  await part("moves").selectOption("squeeze");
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
  await part("moves").selectOption("8");
  await text("message").toMatch(/^No path/);
  // By way of (1, 0), (2, 1), (2, 2) and (1, 3): 3 + 2√2.
  await part("moves").selectOption("squeeze");
  await text("message").toBe("The cheapest path takes 5 steps, and costs 5.83.");
});

it("goes round dear ground, and cuts no corner", async () => {
  const { page, part, text, tool, choose, tap } = await withMap();
  await choose("swamp.txt", ".S.\n.#.\n...");
  await text("shape").toBe("3 × 3");
  await tool("Path");
  await tap([3, 3], 0, 0);
  await tap([3, 3], 0, 2);
  await text("message").toBe("The shortest path takes 2 steps.");
  for (const [costs, moves, expected] of [
    ["S=3", "4", "2 steps, and costs 4."],
    ["S = 9.5", "4", "6 steps, and costs 6."],
    ["S=9.5", "8", "6 steps, and costs 6."],
    ["S=9", "squeeze", "4 steps, and costs 4.83."],
  ]) {
    await part("moves").selectOption(moves);
    await part("costs").fill(costs);
    await page.keyboard.press("Enter");
    await text("message").toBe(`The cheapest path takes ${expected}`);
  }
  await tool("Distances");
  await tap([3, 3], 0, 0);
  await text("message").toBe("Reached 8 cells. The farthest costs 9 to reach, at row 0, column 1.");
  for (const [costs, expected] of [
    ["S=0", /from 0.01.*got "S=0"/],
    ["x=2", /names x, but this map has only #\.S/],
  ]) {
    await part("costs").fill(costs);
    await page.keyboard.press("Enter");
    await text("message").toMatch(expected);
  }
});

it("undoes fills and swaps in order, also after a reload", async () => {
  const { page, part, text, press, colorAt, reload } = await withMap();
  await press(0, 0);
  await part("swap").click();
  await text("open-cells").toBe("6");
  await press(0, 2);
  await colorAt(1, 1).toBe("#58c486");
  await reload();
  await colorAt(1, 1).toBe("#58c486");
  await part("undo").click();
  await colorAt(1, 1).toBe("#8b95ad");
  await page.keyboard.press("u");
  await colorAt(0, 0).toBe("#4f8fe6");
  await part("undo").click();
  await colorAt(0, 0).toBe("#8b95ad");
  expect(await part("undo").isDisabled()).toBe(true);
});

it("keeps its tool for a new map, and through a reload", async () => {
  const { text, tool, choose, reload } = await withMap();
  await tool("Regions");
  await choose("two.txt", ".#.");
  await text("message").toMatch(/^two.txt is open.*Found 2 regions/);
  await reload();
  await text("message").toMatch(/^Found 2 regions/);
});

it("opens what it saves in each format with the same walls", async () => {
  const { part, text, choose, savedBy, colorAt } = await withMap();
  await part("swap").click();
  await text("open-cells").toBe("6");
  for (const format of await part("format")
    .locator("option")
    .evaluateAll((options) => options.map(({ value }) => value))) {
    await part("format").selectOption(format);
    await choose(format, await savedBy("save"));
    await text("message").toMatch(`${format} is open.`);
    expect([format, await part("shape").textContent(), await part("open-cells").textContent()]).toEqual([
      format,
      "3 × 5",
      "6",
    ]);
    await colorAt(0, 2).toBe("#8b95ad");
  }
});

it("gives a mask the same walls as a picture and as an array", async () => {
  const { part, text, drop } = await withMap();
  for (const [white, formats] of [
    [1, ["png", "pnm", "npy"]],
    [255, ["png", "pnm", "npy", "csv", "json"]],
  ]) {
    for (const format of formats) {
      await drop(
        `${white}.${format}`,
        writeBoard({ rows: 2, cols: 2, cells: Uint8Array.of(0, white, white, white) }, format),
      );
      await text("message").toMatch(`${white}.${format} is open.`);
      expect([white, format, await part("open-cells").textContent()]).toEqual([white, format, "3"]);
    }
  }
});

it("shows every thin wall from afar", async () => {
  const { text, canvas, choose, eventually } = await withMap();
  await choose("lines.txt", `${`${".".repeat(99)}#`.repeat(39)}${".".repeat(100)}\n`.repeat(4000));
  await text("shape").toBe("4000 × 4000");
  const darkLines = () =>
    canvas.evaluate((element) => {
      const { data } = element.getContext("2d").getImageData(0, 200, element.width, 1);
      const isDark = (x) => data[4 * x + 3] > 0 && data[4 * x] < 110;
      return Array.from({ length: element.width }, (_, x) => isDark(x) && !isDark(x - 1)).filter(Boolean).length;
    });
  await eventually(darkLines).toBe(39);
});

it("opens maps, tables and patterns, and lets its walls be changed", async () => {
  const { page, part, text, drop } = await withMap();
  const { board } = readBoard("0,0,1,0,1\n0,1,1,0,1\n0,0,0,1,0");
  for (const format of ["map", "text", "json", "rle", "cells", "csv"]) {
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
    ["deep.pgm", "P2 4 1 1000\n0 900 900 1000"],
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
