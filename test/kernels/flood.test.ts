import { describe, expect, it } from "vitest";
import { boardOf, copyOf, noise, randomFrom, range, same, TOPOLOGIES } from "../support/boards";
import { differential } from "../support/differential";
import { reference, VARIANTS } from "../support/engines";

const startOf = ({ rows, cols }, n) => [(n * 7 + (rows >> 1)) % rows, (n * 13 + (cols >> 1)) % cols];

differential(
  "floodFill",
  (engine, board, n) => engine.floodFill(board, ...startOf(board, n), [5, 1, 0, -128, 127][n % 5], TOPOLOGIES[n % 4]),
  { values: [0, 0, 1] },
);

differential("findRegion", (engine, board, n) => engine.findRegion(board, ...startOf(board, n), TOPOLOGIES[n % 4]), {
  values: [0, 0, 0, 0, 0, 1, 1, 1],
});

differential(
  "a garden's openings",
  (engine, board, n) => {
    const game = engine.flowerField.createGame({ board });
    for (let flag = 1; flag <= n % 7; flag++) game.toggleFlag(...startOf(board, n + flag * 3));
    const uncovered = [0, 1, 2].map((click) => game.reveal(...startOf(board, n + click)));
    return [uncovered, game.view, game.status, game.solution()];
  },
  { values: [...Array(24).fill(0), 9] },
);

const SIDE = 330;
const snakeWall = (across, along) => across % 2 === 1 && along !== (across % 4 === 1 ? SIDE - 1 : 0);
const SHAPES = {
  "open ground": () => false,
  "a horizontal snake": (row, col) => snakeWall(row, col),
  "a vertical snake": (row, col) => snakeWall(col, row),
  "a frame": (row, col) => row > 0 && col > 0 && row < SIDE - 1 && col < SIDE - 1,
  "a diagonal through tile corners": (row, col) => row !== col,
  "a diagonal the other way": (row, col) => (row + col) % 128 !== 127 && row + col > 0,
  "a checkerboard": (row, col) => (row + col) % 2 === 1,
  "four corners": (row, col) => row % (SIDE - 1) !== 0 || col % (SIDE - 1) !== 0,
};

describe.each(VARIANTS)("shapes that strain the tile search, with $name", ({ engine }) => {
  it.each(Object.entries(SHAPES))("fills and finds %s", (_, isWall) => {
    for (const topology of TOPOLOGIES) {
      for (const start of [
        [0, 0],
        [64, 63],
      ]) {
        const board = boardOf(SIDE, SIDE, (row, col) => Number(isWall(row, col)));
        const expected = copyOf(board);
        same(engine.findRegion(board, ...start, topology), reference.findRegion(expected, ...start, topology));
        same(engine.floodFill(board, ...start, 7, topology), reference.floodFill(expected, ...start, 7, topology));
        same(board, expected);
      }
    }
  });

  it("fills noise near the percolation threshold on a board of many tiles", () => {
    for (const [index, topology] of TOPOLOGIES.entries()) {
      const values = topology.connectivity === 4 ? [0, 0, 0, 0, 0, 1, 1, 1] : [0, 0, 0, 1, 1, 1, 1];
      const board = noise(600, 1500, values, index);
      board.cells.fill(0, 0, 300);
      const expected = copyOf(board);
      const region = engine.floodFill(board, 0, 0, 7, topology);
      same([region, board], [reference.floodFill(expected, 0, 0, 7, topology), expected]);
      expect(region.size).toBeGreaterThan(100_000);
    }
  });

  it("follows corridors through whole tiles, and leaves by every side door", () => {
    for (const seed of range(0, 39)) {
      const random = randomFrom(seed + 1);
      const board = boardOf(131, 400 + seed, (row) => Number(row % 3 !== seed % 3));
      for (let door = 0; door < 150; door++) board.cells[random(board.cells.length)] ^= 1;
      const start = [63 + (seed % 3), 200];
      const expected = copyOf(board);
      const topology = TOPOLOGIES[seed % 4];
      same(engine.floodFill(board, ...start, 7, topology), reference.floodFill(expected, ...start, 7, topology));
      same(board, expected);
    }
  });

  it("opens a garden along a corridor, with the hints on both its sides", () => {
    const board = boardOf(70, 500, (row) => (row === 10 || row === 14 ? 9 : 0));
    expect(engine.flowerField.createGame({ board }).reveal(12, 250)).toBe(3 * 500);
  });

  it("counts an opening once where a row is wider than the window", () => {
    const board = boardOf(2, 300_000, (row, col) => (row === 0 && col === 20 ? 9 : 0));
    expect(engine.flowerField.createGame({ board }).reveal(0, 100)).toBe(2 * (300_000 - 21));
  });

  it("fills a board too narrow for tiles", () => {
    const board = boardOf(1_400_000, 2, (row) => Number(row === 5000));
    expect(engine.findRegion(board, 0, 1).size).toBe(10_000);
    expect(engine.floodFill(board, 0, 1, 7)).toEqual({
      size: 10_000,
      bounds: { top: 0, left: 0, bottom: 4999, right: 1 },
    });
    expect(board.cells.lastIndexOf(7)).toBe(9999);
  });
});
