import { encode } from "fast-png";
import { expect, it } from "vitest";
import { readBoard, writeBoard } from "../../../src/files";
import { usePlayground } from "../../support/playground";

const open = usePlayground();
const SHAPE = [3, 5];
/** Three quarters of the way from ground to the dearest brown. */
const SWAMP = "#736946";
const MAP = "..#.#\n.##.#\n...#.";

async function withMap() {
  const tab = await open("maps");
  await tab.text("shape").toBe("256 × 256");
  await tab.choose("map.txt", MAP);
  await tab.text("message").toMatch("map.txt is open. Its walls seem to be #;");
  const colorAt = (row, col) =>
    tab.eventually(async () => (await tab.colorsAt([await tab.placeOf(SHAPE, row, col)]))[0]);
  async function answer(walls) {
    await tab.panel.locator(".question").getByRole("button", { name: walls }).click();
    await tab.text("message").toMatch(`The walls are ${walls}.`);
  }
  return { ...tab, answer, colorAt, press: (row, col) => tab.tap(SHAPE, row, col) };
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
  await text("message").toBe("The cheapest path takes 2 steps, and costs 5.");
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

it("opens what it saves in each format with the same walls and swamps, or refuses to lose them", async () => {
  const { part, text, choose, savedBy, colorAt, tool, press, answer } = await withMap();
  await part("swap").click();
  await text("open-cells").toBe("6");
  for (const format of ["rle", "cells"]) {
    await part("format").selectOption(format);
    await choose(format, await savedBy("save"));
    await answer("1");
    await text("open-cells").toBe("6");
  }
  await tool("Swamp");
  await press(1, 2);
  await colorAt(1, 2).toBe(SWAMP);
  await part("save").click();
  await text("message").toMatch("would lose the swamps");
  const formats = await part("format")
    .locator("option")
    .evaluateAll((options) => options.map(({ value }) => value));
  for (const format of formats.filter((each) => !["rle", "cells"].includes(each))) {
    await part("format").selectOption(format);
    await choose(format, await savedBy("save"));
    await text("message").toMatch(`${format} is open. Its walls seem`);
    expect([format, await part("shape").textContent(), await part("open-cells").textContent()]).toEqual([
      format,
      "3 × 5",
      "6",
    ]);
    await colorAt(0, 2).toBe("#8b95ad");
    await colorAt(1, 2).toBe(SWAMP);
  }
});

it("saves all dear ground as swamp, with no wall or among Moving AI's trees", async () => {
  const { page, part, text, choose, savedBy } = await withMap();
  for (const [map, format, open, costs] of [
    [".S~\n...", "png", "6", "150=4"],
    [".S~\nT.@", "map", "4", "S=4"],
  ]) {
    await choose("map.txt", map);
    await text("open-cells").toBe(open);
    await part("costs").fill("S=4, ~=9");
    await page.keyboard.press("Enter");
    await part("format").selectOption(format);
    await choose(format, await savedBy("save"));
    await text("message").toMatch(`${format} is open`);
    expect([await part("open-cells").textContent(), await part("costs").inputValue()]).toEqual([open, costs]);
  }
});

it("saves a cave with its swamps", async () => {
  const { part, text, choose, savedBy, picture, eventually } = await open("maps");
  await text("shape").toBe("256 × 256");
  const cave = await picture();
  for (const format of ["png", "text", "csv"]) {
    await part("format").selectOption(format);
    await choose(format, await savedBy("save"));
    await text("message").toMatch(`${format} is open.`);
    await eventually(picture).toBe(cave);
  }
});

it("asks which value is a mask's wall in any format, also after a reload, and takes black for it", async () => {
  const { panel, text, drop, tap, answer, reload, part } = await withMap();
  const mask = (light, format) =>
    writeBoard({ rows: 2, cols: 2, cells: Uint8Array.of(0, light, light, light) }, format);
  for (const [name, file] of [
    ...["png", "pnm", "npy", "csv", "json", "asc", "rle"].map((format) => [format, mask(1, format)]),
    ["pbm", "P1 2 2 0111"],
    ["digits", "01\n11"],
    ["labels.npy", mask(2, "npy")],
  ]) {
    await drop(name, file);
    await text("message").toMatch(`${name} is open. Its values do not tell`);
    await answer("0");
    expect([name, await part("open-cells").textContent(), await part("undo").isDisabled()]).toEqual([name, "3", true]);
  }
  await drop("mask.csv", mask(1, "csv"));
  await text("message").toMatch(/^mask.csv/);
  await reload();
  await text("shape").toBe("2 × 2");
  await tap([2, 2], 1, 1);
  await text("message").toBe("First say which value is the wall.");
  await answer("1");
  await reload();
  await text("open-cells").toBe("1");
  for (const format of ["png", "pnm", "npy", "csv", "json"]) {
    await drop(format, mask(255, format));
    await text("message").toMatch(`${format} is open. Its walls seem to be 0;`);
    expect(await panel.locator(".question").isVisible()).toBe(false);
  }
});

it.each(["4", "8"])("lets a route of %s ways follow the brush and its Undo, and keeps the painting", async (moves) => {
  const { part, text, choose, tool, tap, drag, placeOf, reload } = await withMap();
  const [shape, costs] = [[5, 5], (straight, diagonal) => (moves === "4" ? straight : diagonal)];
  await choose("field.txt", ".....\n".repeat(5));
  await text("shape").toBe("5 × 5");
  await part("moves").selectOption(moves);
  await tool("Path");
  await tap(shape, 0, 0);
  await tap(shape, 0, 4);
  await text("message").toMatch("takes 4 steps");
  await tool("Wall");
  await drag([await placeOf(shape, 0, 2), await placeOf(shape, 3, 2)], 3);
  // Down to row 4 and back; or with one diagonal on each side.
  await text("message").toMatch(costs("takes 12 steps.", "takes 10 steps, and costs 10.83."));
  await tool("Swamp");
  await tap(shape, 0, 2);
  await text("message").toBe("The cheapest path takes 4 steps, and costs 7.");
  await tool("Ground");
  await tap(shape, 0, 2);
  await text("message").toBe("The cheapest path takes 4 steps, and costs 4.");
  await tool("Wall");
  await tap(shape, 0, 4);
  await text("message").toMatch(/^An outlined cell is now a wall/);
  for (const _ of [1, 2]) await part("undo").click();
  await text("message").toBe("Undone. The cheapest path takes 4 steps, and costs 7.");
  await tool("Fill");
  await text("message").toMatch(/^Tap open ground to fill/);
  await reload();
  await text("open-cells").toBe("22");
  for (const _ of [1, 2]) await part("undo").click();
  await text("open-cells").toBe("25");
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
