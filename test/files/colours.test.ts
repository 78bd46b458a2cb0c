import { decode } from "fast-png";
import { expect, it } from "vitest";
import { readBoard, writeAnimation, writeBoard } from "../../src/files";
import { boardOf, digits, errorOf, same } from "../support/boards";
import { decodeGif } from "../support/gif";

it("writes a colour PNG that reads back as the same cells", () => {
  const palette = { 0: "#102030", 2: "#ff000080", "-1": "#00f" };
  for (const board of [digits("02/20"), digits(".0/21"), { rows: 1, cols: 2, cells: Uint8Array.of(255, 0) }])
    expect(readBoard(writeBoard(board, "png", { palette }), { onNote: expect.unreachable }).board).toEqual(board);
  const picture = decode(writeBoard(digits("02."), "png", { palette }), { checkCrc: true });
  expect([...picture.data].map((index) => picture.palette[index])).toEqual([
    [16, 32, 48, 255],
    [255, 0, 0, 128],
    [0, 0, 255, 255],
  ]);
});

it("writes a looping GIF from one board that keeps changing", () => {
  const board = boardOf(40, 70, () => 0);
  const shown = [];
  function* frames() {
    for (const kinds of [1, 2, 3, 17, 256]) {
      board.cells.set(board.cells.map((_, index) => ((index * index) >> 3) % kinds));
      shown.push(Uint8Array.from(board.cells, (value) => value + 128));
      yield board;
    }
  }
  const gif = decodeGif(writeAnimation(frames(), { palette: (value) => [value + 128, 0, 9], delay: 120 }));
  same(gif, { width: 70, height: 40, frames: shown, loops: 0, delay: 120 });
});

it("scales a large board down", () => {
  const { width, height, frames, delay } = decodeGif(
    writeAnimation([boardOf(8, 8192, (_, col) => +(col >= 4096))], { palette: ["#000", "#f00"] }),
  );
  expect([width, height, delay, frames[0].indexOf(255)]).toEqual([2048, 2, 50, 1024]);
});

it.each([
  [[], {}, /at least one board/],
  [digits("1"), {}, /iterable of boards/],
  [[digits("1"), digits("11")], {}, /frame 1 is 1×2, but the first is 1×1/],
  [[digits("1")], { delay: -1 }, /delay/],
  [[digits("1")], { palette: { 1: "red" } }, /colour for 1/],
])("refuses the animation %#", (frames, options, message) => {
  expect(errorOf(() => writeAnimation(frames, options)).message).toMatch(message);
});
