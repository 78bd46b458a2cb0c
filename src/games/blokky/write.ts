import { type Board, EMPTY } from "../../board/types";
import { allocate } from "../../host/memory";
import { MAX_CELL } from "../../operations/max-cell";
import { type ByteTable, LINE_FEED, lazyTable } from "../../operations/translate/byte-table";
import { runKernel } from "../../runtime/current";
import { bytesOf } from "../../text/encoding";
import { SPACE } from "../../text/lines";
import { type Glyphs, writeBytes } from "../../text/write";
import { BLOCK_VALUES, countColors } from "./census";
import { MAX_COLORS } from "./rules";

function tokenOf(cell: number): string {
  return cell === EMPTY ? "." : `${cell}`;
}

const digitTable: () => ByteTable = lazyTable((cell) =>
  cell >= EMPTY && cell <= 9 ? tokenOf(cell).charCodeAt(0) : undefined,
);

/** For boards whose colours have one digit. */
export function digitGlyphs(): Glyphs {
  return { table: digitTable(), expected: BLOCK_VALUES };
}

/** A header, only where rows with spaces would not read back without one. */
function headerFor({ rows, cols, cells }: Board): string {
  if (cols === 1) return `${rows} 1\n`;
  const firstRowFitsAsHeader = cols <= 3 && cells[0] === rows - 1 && cells[1] === cols;
  if (!firstRowFitsAsHeader) return "";
  // With one field more or fewer than a row, it cannot be taken for one.
  return cols === 2 ? `${rows} 2 ${MAX_COLORS}\n` : `${rows} 3\n`;
}

function writeSpaced(board: Board): Uint8Array {
  const { cols, cells } = board;
  const header = bytesOf(headerFor(board));
  const tokens = Array.from({ length: MAX_COLORS + 1 }, (_, index) => bytesOf(tokenOf(index + EMPTY)));
  const extraDigits = countColors(board).reduce((sum, count, color) => sum + count * (tokenOf(color).length - 1), 0);
  const text = allocate(Uint8Array, header.length + cells.length * 2 - 1 + extraDigits);
  text.set(header);
  for (let index = 0, at = header.length; index < cells.length; index++) {
    if (index > 0) text[at++] = index % cols === 0 ? LINE_FEED : SPACE;
    for (const byte of tokens[cells[index] - EMPTY]) text[at++] = byte;
  }
  return text;
}

/** One digit a cell, or numbers between spaces if any colour is above 9. */
export function writeBlocks(board: Board): Uint8Array {
  const needsSpaces = board.cells.length > 0 && runKernel(MAX_CELL, board.cells) > 9;
  return needsSpaces ? writeSpaced(board) : writeBytes(board, digitGlyphs());
}
