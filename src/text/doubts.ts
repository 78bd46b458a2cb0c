// Text that reads as a board, but perhaps not as the one that was meant.

import type { Board } from "../board/types";
import type { Gaps } from "./reader";

/** Tells the user of a doubt, and perhaps which option would settle it. */
export type Note = (message: string, option?: string) => void;

const SEPARATOR_NAMES: Readonly<Record<string, string | undefined>> = {
  " ": "spaces",
  ",": "commas",
  ";": "semicolons",
  "\t": "tabs",
  "|": "bars",
  "\u00a0": "no-break spaces",
};

/** Empty lines between some rows may part several boards. After every row, they are just its ending. */
export function noteGaps({ count, firstLine, rows }: Gaps, note: Note): void {
  if (count === 0 || (count === rows - 1 && rows > 2)) return;
  note(
    `empty lines, the first on line ${firstLine}, part the rows into ${count + 1} groups, which were read as ` +
      `one board of ${rows} rows; if they are separate boards, give one at a time`,
  );
}

/** Looks at a garden's or map's rows as they come, for a separator in every other column and nowhere else. */
export class SeparatorDoubt {
  private readonly characterOf: (cell: number) => string;
  private readonly seen: Set<number> = new Set();
  private cols: number | undefined;
  private separator: number | undefined;

  constructor(characterOf: (cell: number) => string) {
    this.characterOf = characterOf;
  }

  see({ cols, cells }: Board): void {
    if (this.cols === undefined && cols >= 3 && SEPARATOR_NAMES[this.characterOf(cells[1])]) this.separator = cells[1];
    this.cols = cols;
    for (let index = 0; index < cells.length && this.separator !== undefined; index++) {
      if ((cells[index] === this.separator) === ((index % cols) % 2 === 1)) this.seen.add(cells[index]);
      else this.separator = undefined;
    }
  }

  /** Returns whether there was a doubt. */
  tell(note: Note): boolean {
    const name = this.separator !== undefined && SEPARATOR_NAMES[this.characterOf(this.separator)];
    // Where spaces are the only ground, every other cell may well be one.
    if (!name || (name === "spaces" && ![...this.seen].some((cell) => /[.·]/.test(this.characterOf(cell)))))
      return false;
    note(
      `the ${name} between cells were read as cells too, so a row has ${this.cols}; if they only part cells, remove them`,
    );
    return true;
  }
}
