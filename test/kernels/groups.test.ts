import { expect, it } from "vitest";
import { groupsOf } from "../../src/games/blokky/groups";
import { digits, noise, range, same } from "../support/boards";
import { onRuntime, plainRuntime, VARIANTS } from "../support/engines";

it.each(VARIANTS)("a small board's groups agree at every size, with $name", ({ runtime }) => {
  for (const rows of [...range(1, 18), 63, 64, 65]) {
    for (const cols of range(1, 17)) {
      for (const values of [[0], [0, 1], [-1, 0, 0, 126], [0, 1, 2, 3, 4]]) {
        const board = noise(rows, cols, values);
        same(
          onRuntime(runtime, () => groupsOf(board)),
          onRuntime(plainRuntime, () => groupsOf(board)),
        );
      }
    }
  }
});

it.each([plainRuntime, VARIANTS[0].runtime])(
  "follows a group that winds back up, and none around a row's end",
  (runtime) => {
    expect(onRuntime(runtime, () => groupsOf(digits("10201/10302/10002/..451")))).toEqual([
      { row: 0, col: 0, size: 3, color: 1 },
      { row: 0, col: 1, size: 7, color: 0 },
      { row: 1, col: 4, size: 2, color: 2 },
    ]);
  },
);
