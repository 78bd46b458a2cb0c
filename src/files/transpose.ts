import { blankLike } from "../board/board";
import { dataOf } from "./narrow/plain";
import type { FileBoard } from "./types";

/** A tile's rows, of the source and of the target, stay in the cache. */
const TILE = 64;

/** Four rows of four cells, as four words: bytes are swapped within pairs of rows, and then halves between pairs. */
function transposeTile(from: DataView, to: DataView, rows: number, cols: number, top: number, left: number): void {
  const bottom = Math.min(top + TILE, rows & ~3);
  const right = Math.min(left + TILE, cols & ~3);
  for (let row = top; row < bottom; row += 4) {
    for (
      let col = left, at = row * cols + left, out = left * rows + row;
      col < right;
      col += 4, at += 4, out += 4 * rows
    ) {
      const a = from.getInt32(at, true);
      const b = from.getInt32(at + cols, true);
      const c = from.getInt32(at + 2 * cols, true);
      const d = from.getInt32(at + 3 * cols, true);
      const evenAb = (a & 0x00ff00ff) | ((b & 0x00ff00ff) << 8);
      const oddAb = ((a >>> 8) & 0x00ff00ff) | (b & ~0x00ff00ff);
      const evenCd = (c & 0x00ff00ff) | ((d & 0x00ff00ff) << 8);
      const oddCd = ((c >>> 8) & 0x00ff00ff) | (d & ~0x00ff00ff);
      to.setInt32(out, (evenAb & 0xffff) | (evenCd << 16), true);
      to.setInt32(out + rows, (oddAb & 0xffff) | (oddCd << 16), true);
      to.setInt32(out + 2 * rows, (evenAb >>> 16) | (evenCd & ~0xffff), true);
      to.setInt32(out + 3 * rows, (oddAb >>> 16) | (oddCd & ~0xffff), true);
    }
  }
}

/** The board with its rows as columns. */
export function transposed(board: FileBoard): FileBoard {
  const { rows, cols, cells } = board;
  if (rows <= 1 || cols <= 1) return { rows: cols, cols: rows, cells };
  const result = blankLike(board).cells;
  const [from, to] = [dataOf(cells), dataOf(result)];
  for (let left = 0; left < cols; left += TILE) {
    for (let top = 0; top < rows; top += TILE) transposeTile(from, to, rows, cols, top, left);
  }
  for (let row = 0; row < rows; row++) {
    for (let col = row < (rows & ~3) ? cols & ~3 : 0; col < cols; col++)
      result[col * rows + row] = cells[row * cols + col];
  }
  return { rows: cols, cols: rows, cells: result };
}
