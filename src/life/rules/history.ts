// A rule of two states with "History" after it. Odd states live. 2 was once alive, 3 to 5 keep a mark, and 6 kills what
// touches it.
import type { Cell } from "../../rules/cell";
import type { Spelling } from "./types";

const LIVING = [1, 3, 5];
const [ONCE_ALIVE, MARKED_ALIVE, MARKED_DEAD, KILLER] = [2, 3, 4, 6];

export function withHistory({ name, around, next }: Spelling): Spelling {
  return {
    name: `${name.replace(/^B3\/S23$/, "Life")}History`,
    states: 7,
    next(cell: Cell): number {
      const { state } = cell;
      if (state === KILLER) return KILLER;
      const seen = { state: state % 2, count: (_, cells) => cell.count(LIVING, cells) } as Cell;
      if (state % 2 === 0) return !next(seen) ? state : state === MARKED_DEAD ? MARKED_ALIVE : 1;
      if (next(seen) && cell.count(KILLER, around) === 0) return state;
      return state === 1 ? ONCE_ALIVE : MARKED_DEAD;
    },
  };
}
