// Text that reads as a board, but perhaps not as the one that was meant.

import type { Board } from "../board/types";
import { counted } from "../errors/describe";
import type { Gaps } from "./reader";

/** Tells the user of a doubt, and perhaps which option would settle it. */
export type Note = (message: string, option?: string) => void;

/** A map with no dot in this many rows has some other ground. */
const DOTLESS_ROWS = 16;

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

/** Looks at a garden's or map's rows as they come, for spaces and separators that were hardly meant as cells. */
export class SpacingDoubts {
  private readonly characterOf: (cell: number) => string;
  private readonly isDot: Uint8Array;
  private readonly isSpace: Uint8Array;
  private rows: number = 0;
  private cols: number = 0;
  private hasDot: boolean = false;
  /** The cell in every other column, and nowhere else. */
  private separator: number | undefined;
  /** The widest row without its last spaces, while no row has a space before those. */
  private width: number | undefined = 0;
  private endsBlank: boolean = false;

  constructor(characterOf: (cell: number) => string) {
    const flags = (characters: string): Uint8Array =>
      Uint8Array.from({ length: 256 }, (_, byte) => Number([...characters].includes(characterOf((byte << 24) >> 24))));
    this.characterOf = characterOf;
    this.isDot = flags(".·");
    this.isSpace = flags(" \t");
  }

  see({ rows, cols, cells }: Board): void {
    if (this.rows === 0 && cols >= 3 && SEPARATOR_NAMES[this.characterOf(cells[1])]) this.separator = cells[1];
    for (let row = 0; row < rows && (this.separator !== undefined || this.width !== undefined); row++) {
      this.seeRow(cells, row * cols, cols, this.rows + row);
    }
    this.rows += rows;
    this.cols = cols;
  }

  /** `hasWidth` says that the user or a header gave the width, so that spaces at the end are meant. Returns whether there was a doubt. */
  tell(note: Note, hasWidth: boolean): boolean {
    const { separator, width, cols, rows, hasDot } = this;
    const name = separator === undefined ? undefined : SEPARATOR_NAMES[this.characterOf(separator)];
    const mayBeStray = hasDot && !hasWidth && width !== undefined;
    // Where spaces are the only ground, every other cell may well be one.
    if (name && (hasDot || name !== "spaces")) {
      note(
        `the ${name} between cells were read as cells too, so a row has ${cols}; if they only part cells, remove them`,
      );
    } else if (mayBeStray && width < cols) {
      const reading = `every row ends in spaces, which were read as cells, so a row has ${counted(cols, "cell")} and not ${width}`;
      note(`${reading}; if they are stray, remove them or give the width as cols`, "cols");
    } else if (mayBeStray && this.endsBlank) {
      note(`the last line has only spaces, which were read as row ${rows - 1}; if they are stray, remove them`);
    } else return false;
    return true;
  }

  private seeRow(cells: Int8Array, start: number, cols: number, row: number): void {
    const { isSpace, isDot } = this;
    let end = cols;
    while (end > 0 && isSpace[cells[start + end - 1] & 255]) end--;
    this.endsBlank = end === 0 && row > 0;
    if (this.width !== undefined) this.width = Math.max(this.width, end);
    // A full row leaves only the last line in doubt, which needs no closer look at the rest.
    if (this.width === cols && this.hasDot && this.separator === undefined) return;
    for (let col = 0; col < end; col++) {
      const cell = cells[start + col];
      if (isDot[cell & 255]) this.hasDot = true;
      if (isSpace[cell & 255]) this.width = undefined;
      if ((cell === this.separator) !== (col % 2 === 1)) this.separator = undefined;
    }
    if (!this.hasDot && row >= DOTLESS_ROWS) this.width = undefined;
  }
}
