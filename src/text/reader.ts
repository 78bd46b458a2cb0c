import { checkCellCount } from "../board/checks";
import type { WideCells } from "../board/types";
import { counted, describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { DECODE_ROWS } from "../operations/translate";
import { type ByteTable, byteTable, LINE_FEED } from "../operations/translate/byte-table";
import { runKernel } from "../runtime/current";
import { LineDecoder } from "./alphabet";
import { stringOf } from "./encoding";
import type { GridFormat, Hints } from "./format";
import { CARRIAGE_RETURN, isSpace, type Line, Lines } from "./lines";
import { type Header, Preamble } from "./preamble";
import { RowBuffer } from "./row-buffer";
import { trimmed } from "./stray-spaces";

/** Enough for a small board to go in one call. */
const FIRST_BULK_ROWS = 64;
const LONGEST_WAIT = 1023;
const QUOTED_BYTES = 200;

export interface ReaderOptions {
  /** The width, for formats whose short rows are padded. */
  readonly cols?: number;
  /** The longest row, in bytes, for input that has no end in sight. */
  readonly maxCols?: number;
  /** The caller empties the buffer as it fills, so the number of rows has no limit. */
  readonly streaming?: boolean;
  /** Leaves out the spaces after each row. */
  readonly trims?: boolean;
  /** Checks the text and keeps no row. */
  readonly dryRun?: boolean;
  /** For a caller that has read the top of the text itself. */
  readonly start?: Start;
}

export interface Start {
  /** The rows come after this line. */
  readonly line: number;
  /** The numbers of a header, if there was one. */
  readonly fields?: readonly number[];
  /** Whether a row that is shorter than the header says is an error. */
  readonly isExact?: boolean;
}

/** The empty lines that were passed over between rows, where no header vouches for the board's size. */
export interface Gaps {
  readonly count: number;
  readonly firstLine: number;
  readonly rows: number;
}

function endingAt(text: Uint8Array, at: number): number[] | undefined {
  if (text[at] === LINE_FEED) return [LINE_FEED];
  if (text[at] !== CARRIAGE_RETURN) return undefined;
  return text[at + 1] === LINE_FEED ? [CARRIAGE_RETURN, LINE_FEED] : [CARRIAGE_RETURN];
}

/**
 * The one reader behind every format. Rows that are exactly as expected go to a kernel in bulk; any other
 * line is taken alone, and only there are the rules applied. So neither engine nor chunking shows in a result.
 */
export class GridReader {
  readonly lines: Lines;
  readonly buffer: RowBuffer;
  header: Header | undefined;
  private readonly format: GridFormat;
  private readonly options: ReaderOptions;
  private readonly decoder: LineDecoder;
  private readonly preamble: Preamble;
  /** With `trims`, no row that has a space goes in bulk. */
  private readonly trimmedTable: ByteTable | undefined;
  /** Once the preamble is over: its lines that still wait to be read as rows. */
  private released: Iterator<Line, undefined> | undefined;
  private firstRow: Line | undefined;
  private rowCount: number = 0;
  /** A blank line after some rows, which means nothing unless another row follows. */
  private gap: { line: number; width: number } | undefined;
  private gapCount: number = 0;
  private firstGapLine: number = 0;
  /** Doubles while rows are clean, so that a dirty file wastes little on failed attempts. */
  private bulkRows: number = FIRST_BULK_ROWS;
  private nextBulkRow: number = 1;
  private wait: number = 0;
  /** The bytes of the last row that was read alone. */
  private lastStride: number = 1;

  constructor(format: GridFormat, options: ReaderOptions = {}, lines?: Lines) {
    this.format = format;
    this.buffer = new RowBuffer(format.Wide);
    this.options = options;
    this.lines = lines ?? new Lines(options.maxCols);
    this.decoder = new LineDecoder(format.alphabet);
    this.preamble = new Preamble(format);
    const { entries } = format.alphabet.table();
    this.trimmedTable = options.trims
      ? byteTable((byte) => (isSpace(byte) ? undefined : entries[byte & 255]))
      : undefined;
  }

  /** Reads what `lines` has been fed. Returns `true` if it stopped early because the buffer `isFull`. */
  read(isFull: (buffer: RowBuffer) => boolean = (): boolean => false): boolean {
    this.released ??= this.readPreamble();
    if (!this.released) return false;
    while (!isFull(this.buffer)) {
      const held = this.released.next().value;
      if (!held && this.readCleanRows()) continue;
      const line = held ?? this.lines.next();
      if (line) {
        this.readLine(this.options.trims ? trimmed(line) : line);
        continue;
      }
      if (this.lines.closed) this.checkRowCount();
      return false;
    }
    return true;
  }

  get gaps(): Gaps {
    return { count: this.gapCount, firstLine: this.firstGapLine, rows: this.rowCount };
  }

  private get statedRows(): number {
    return this.header?.fields[0] ?? Infinity;
  }

  /** Whether the width is known apart from the rows. */
  private get hasWidth(): boolean {
    return this.header !== undefined || this.options.cols !== undefined;
  }

  private get pads(): boolean {
    return this.format.space !== undefined && this.hasWidth && !this.options.start?.isExact;
  }

  private readPreamble(): Iterator<Line, undefined> | undefined {
    const { start } = this.options;
    if (start) {
      while (this.lines.count < start.line && this.lines.next());
    } else {
      let line = this.lines.next();
      while (line && this.preamble.take(line)) line = this.lines.next();
      if (!line && !this.lines.closed) return undefined;
    }
    this.header = start?.fields ? (start as Header) : this.preamble.header;
    if (this.header) this.acceptHeader(this.header);
    else if (this.lines.count > 0) this.buffer.cols = this.options.cols ?? 0;
    return this.preamble.release();
  }

  private acceptHeader({ fields, line }: Header): void {
    const [rows, cols] = fields;
    const { maxCols = Infinity, streaming, cols: givenCols = cols } = this.options;
    if (!streaming || cols === 0) checkCellCount(rows, cols, line);
    if (cols > maxCols) {
      throw new GridError("TOO_LARGE", `the header's ${cols} columns are past the width limit of ${maxCols}`, { line });
    }
    if (!fields.every(Number.isSafeInteger)) {
      throw new GridError("PARSE", `a number in the header is past the limit of ${Number.MAX_SAFE_INTEGER}`, { line });
    }
    if (givenCols !== cols) {
      const message = `the header says ${counted(cols, "column")}, but cols is ${givenCols}`;
      throw new GridError("PARSE", message, { line, advice: "leave cols out", option: "cols" });
    }
    this.buffer.cols = cols;
    // Rows of no cells cannot be told from empty lines.
    if (cols === 0) this.keep(rows);
  }

  /** How many more rows of `stride` bytes the current chunk seems to hold, the last perhaps without an ending. */
  private rowsInSight(stride: number): number {
    const ending = stride - this.buffer.cols;
    return Math.min(Math.floor((this.lines.peek().length + ending) / stride), this.statedRows - this.rowCount);
  }

  private readCleanRows(): boolean {
    const { cols } = this.buffer;
    const { splitRow, takeRows, alphabet } = this.format;
    if (this.rowCount < this.nextBulkRow || cols === 0 || this.gap || (splitRow && !takeRows)) return false;
    const text = this.lines.peek();
    const ending = takeRows ? [] : endingAt(text, cols);
    if (!ending) return false;
    const stride = takeRows ? this.lastStride : cols + ending.length;
    const count = Math.min(this.bulkRows, Math.floor(text.length / stride), this.statedRows - this.rowCount);
    if (count === 0) return false;
    const room = this.buffer.room(count, this.rowsInSight(stride), this.lines.count + 1);
    const taken = takeRows?.(text, room);
    const read = taken?.rows ?? runKernel(DECODE_ROWS, text, ending, this.trimmedTable ?? alphabet.table(), room);
    this.lines.skip(read, taken?.bytes ?? read * stride);
    this.keep(read);
    this.bulkRows = read === count ? Math.max(this.bulkRows, count * 2) : 1;
    // Each vain attempt doubles the wait for the next.
    this.wait = read > 1 || read === count ? this.wait >> 1 : Math.min(2 * this.wait + 1, LONGEST_WAIT);
    this.nextBulkRow = this.rowCount + (read === count ? 0 : this.wait);
    return read > 0;
  }

  /** Where a space is a cell, a line of them is a row if it fits as one. */
  private isBlank({ bytes }: Line): boolean {
    const { space, isFiller } = this.format;
    if (!bytes.every(isSpace)) return isFiller?.(bytes) === true;
    if (space === undefined || this.rowCount === this.statedRows) return true;
    if (this.pads) return false;
    return bytes.length === 0 || (this.rowCount > 0 && bytes.length !== this.buffer.cols);
  }

  private closeGap(): void {
    if (!this.gap) return;
    if (this.format.space !== undefined) throw this.unevenRow(this.gap.line, this.gap.width);
    if (!this.header && this.gapCount++ === 0) this.firstGapLine = this.gap.line;
    this.gap = undefined;
  }

  private readLine(line: Line): void {
    const { space } = this.format;
    if (this.isBlank(line)) {
      if (this.rowCount > 0) this.gap ??= { line: line.number, width: line.bytes.length };
      return;
    }
    if (this.rowCount === this.statedRows) {
      const message = `found more than the ${counted(this.statedRows, "row")} that the header on line ${this.header?.line} gives`;
      throw new GridError("PARSE", message, { line: line.number });
    }
    this.closeGap();
    this.firstRow ??= { bytes: line.bytes.slice(0, QUOTED_BYTES), number: line.number };
    let cells = this.decode(line);
    if (this.rowCount === 0 && !this.hasWidth) this.buffer.cols = cells.length;
    const { cols } = this.buffer;
    const excess = this.hasWidth && space !== undefined ? cells.length - cols : 0;
    if (excess > 0 && line.bytes.subarray(-excess).every(isSpace)) cells = cells.subarray(0, cols);
    if (cells.length > cols || (cells.length < cols && !this.pads)) throw this.unevenRow(line.number, cells.length);
    if (!this.options.streaming) checkCellCount(this.rowCount + 1, cols, line.number);
    this.lastStride = Math.max(cols, line.bytes.length) + this.lines.lastEndingLength;
    if (!this.options.dryRun) {
      const row = this.buffer.room(
        1,
        Math.min(1 + this.rowsInSight(this.lastStride), this.statedRows - this.rowCount),
        line.number,
      ).cells;
      row.set(cells);
      row.fill(space ?? 0, cells.length);
    }
    this.keep(1);
  }

  private decode(line: Line): Int8Array | WideCells {
    const { space, splitRow, header } = this.format;
    // Under a title of letters, Blokky's first row of numbers is where the fault shows.
    const hints: Hints = () =>
      this.rowCount <= (header || space !== undefined ? 0 : 1) ? { hint: this.firstLineHint() } : {};
    if (splitRow) return splitRow(line, hints);
    if (space !== undefined) return this.decoder.decode(line, 0, hints);
    const start = line.bytes.findIndex((byte) => !isSpace(byte));
    const end = line.bytes.findLastIndex((byte) => !isSpace(byte)) + 1;
    return this.decoder.decode({ bytes: line.bytes.subarray(start, end), number: line.number }, start, hints);
  }

  private keep(rows: number): void {
    this.rowCount += rows;
    if (!this.options.dryRun) this.buffer.keep(rows);
  }

  /** Where a file's first line may not be a row at all, says what else it could be. */
  private firstLineHint(): string {
    if (!this.firstRow || this.header || this.options.start) return "";
    const { header } = this.format;
    const { bytes, number } = this.firstRow;
    const text = stringOf(bytes).trim();
    if (text === "") return `. Line ${number} has only spaces; if it is no row, remove it`;
    const opening = `. If line ${number} (${describe(text)}) is`;
    if (!header?.allowsTitle)
      return `${opening} a ${/^\d+\s+\d+(\s+\d+)?$/.test(text) ? "header" : "title"}, remove it`;
    if (/^[-+\d][-+\d\s.,;ex×]*$/.test(text))
      return `${opening} the header, write it as "${header.shape}", in whole numbers`;
    return `${opening} a title, remove it or put a header "${header.shape}" under it`;
  }

  private unevenRow(line: number, width: number): GridError {
    const { header, pads, format } = this;
    const source = header
      ? `the header on line ${header.line} says`
      : pads
        ? "cols says"
        : `on line ${this.firstRow?.number}`;
    const message = `found ${width === 0 ? "an empty line" : counted(width, "cell")}, expected ${counted(this.buffer.cols, "cell")} as ${source}`;
    // Only where any line can pass for a row does a title get this far.
    const hint = this.rowCount <= 1 && !format.header ? this.firstLineHint() : "";
    const padding = { advice: "If an editor removed trailing spaces, give the width as cols", option: "cols" };
    return new GridError("PARSE", message + hint, {
      line,
      ...(format.space !== undefined && !this.hasWidth && padding),
    });
  }

  private checkRowCount(): void {
    if (!this.header || this.rowCount === this.statedRows) return;
    const message = `the text ends after ${counted(this.rowCount, "row")}, but the header on line ${this.header.line} says ${this.statedRows}`;
    throw new GridError("PARSE", message, { line: this.lines.count + 1 });
  }
}
