import { expect, it } from "vitest";
import { createBoard, fromRows, toRGBA } from "../../src/index";
import { digits, EVERY_VALUE } from "../support/boards";
import { ENGINES, VARIANTS, wasm } from "../support/engines";

const red = (value) => [value & 255, 0, 0];
const reds = ({ data }) => data.filter((_, index) => index % 4 === 0).join("");

it("takes colours in each notation, and palettes of each kind", () => {
  const board = digits("0123.");
  const colors = ["#102030", "#1234", 0x0a0b0c, [1, 2, 3, 4]];
  const entries = [...colors.entries(), [-1, "#ffffff80"]];
  for (const palette of [Object.fromEntries(entries), new Map(entries), (value) => colors[value] ?? "#ffffff80"]) {
    expect([...toRGBA(board, { palette }).data]).toEqual([
      16, 32, 48, 255, 17, 34, 51, 68, 10, 11, 12, 255, 1, 2, 3, 4, 255, 255, 255, 128,
    ]);
  }
});

it("gives every block colour its own opaque default", () => {
  const { data } = toRGBA(fromRows([EVERY_VALUE.filter((value) => value >= -3)]));
  expect(new Set(new Uint32Array(data.buffer)).size).toBe(131);
  expect(data.filter((_, index) => index % 4 === 3).every((alpha) => alpha === 255)).toBe(true);
});

it("enlarges, shrinks and crops by the cell under each pixel's centre", () => {
  const board = digits("123/456/789");
  expect(reds(toRGBA(board, { palette: red, width: 1 }))).toBe("5");
  expect(reds(toRGBA(board, { palette: red, width: 2, height: 2 }))).toBe("1379");
  const part = toRGBA(board, { palette: red, view: { top: 1, left: 1, bottom: 1, right: 2 }, height: 2 });
  expect([part.width, part.height, reds(part)]).toEqual([4, 2, "55665566"]);
});

it("asks a palette only about the values that it draws", () => {
  expect([...toRGBA(digits("12"), { palette: (value) => [value * 100, 0, 0] }).data]).toEqual([
    100, 0, 0, 255, 200, 0, 0, 255,
  ]);
});

it("draws into out, at any alignment", () => {
  const out = new Uint8ClampedArray(9).subarray(1);
  expect(toRGBA(digits("12"), { palette: red, out }).data).toBe(out);
  expect([...out]).toEqual([1, 0, 0, 255, 2, 0, 0, 255]);
});

it("draws a board that has far more cells than a picture may have pixels", () => {
  const board = createBoard(40000, 40000);
  board.cells[30000 * 40000 + 10000] = 7;
  expect(reds(toRGBA(board, { palette: red, width: 2 }))).toBe("0070");
});

it("draws a byte board's values above 127 as themselves", () => {
  const board = { rows: 1, cols: 3, cells: Uint8Array.of(127, 128, 255) };
  expect([...toRGBA(board, { palette: (value) => [value, 0, 0] }).data.filter((_, index) => index % 4 === 0)]).toEqual([
    127, 128, 255,
  ]);
  expect([...toRGBA(board, { palette: { 255: "#010203", [-1]: "#fff" } }).data.slice(8)]).toEqual([1, 2, 3, 255]);
});

it("draws labels and steps, whatever their low bits", () => {
  const cells = Int32Array.of(-1, 0, 256, 65_536, 0, 2 ** 31 - 1);
  const palette = (value) => (value < 0 ? undefined : value % 0xffffff);
  const { data } = toRGBA({ rows: 2, cols: 3, cells }, { palette });
  expect([...data]).toEqual([24, 24, 30, 255, 0, 0, 0, 255, 0, 1, 0, 255, 1, 0, 0, 255, 0, 0, 0, 255, 0, 0, 127, 255]);
});

it.each([2, 16, 17, 128])("draws a simulation of %i states as it draws its board", (states) => {
  const rule = wasm.defineRule({ states, next: (cell) => cell.state });
  const palette = (state) => [state, 255 - state, 2 * state, 100 + state];
  for (const { engine } of [...ENGINES, ...VARIANTS]) {
    for (const cols of [1, 15, 16, 17, 47, 1500]) {
      const simulation = engine.simulate({ rows: 23, cols }, { rule, weights: Array(states).fill(1), seed: cols });
      for (const options of [{ palette }, { palette, width: 2 * cols + 1, height: 30 }, {}]) {
        const [drawn, expected] = [simulation.toRGBA(options), wasm.toRGBA(simulation.toBoard(), options)];
        expect(Buffer.from(drawn.data).equals(Buffer.from(expected.data)), `${cols} columns`).toBe(true);
      }
    }
  }
});
