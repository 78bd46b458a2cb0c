// Draws a game of Blokky as lines of text. It knows nothing of keys or of the terminal's state.
import { EMPTY, type MaskedRegion } from "../../board/types";
import type { BlokkyGame } from "../../games/blokky/types";

export interface Cursor {
  row: number;
  col: number;
}

export interface ScreenOptions {
  readonly width: number;
  readonly height: number;
  readonly color: boolean;
  /** Stands in place of what the group under the cursor is worth. */
  readonly advice?: string;
}

/** The lines that are not the board: two above, three below. */
const CHROME_LINES = 5;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** From the 256-colour palette, all light enough for black letters. */
const BACKGROUNDS: readonly number[] = [75, 210, 114, 221, 177, 80, 215, 250, 218, 148];

/** One column wide. After ASCII's letters come the accented ones. */
function labelOf(block: number): string {
  return LETTERS[block] ?? String.fromCharCode("À".charCodeAt(0) + block - LETTERS.length);
}

function inGroup(group: MaskedRegion | null, row: number, col: number): boolean {
  if (!group) return false;
  const { top, left, bottom, right } = group.bounds;
  const inBounds = row >= top && row <= bottom && col >= left && col <= right;
  return inBounds && group.mask.cells[(row - top) * group.mask.cols + col - left] === 1;
}

/** Brackets mark the cursor and the group, so that both show without colour. */
function drawCell(block: number, isCursor: boolean, isSelected: boolean, color: boolean): string {
  const [open, close] = isCursor ? "[]" : isSelected ? "()" : "  ";
  const text = `${open}${block === EMPTY ? "·" : labelOf(block)}${close}`;
  if (!color || block === EMPTY) return text;
  return `\x1b[${isSelected ? "1;7;" : ""}38;5;16;48;5;${BACKGROUNDS[block % BACKGROUNDS.length]}m${text}\x1b[0m`;
}

/** The first of `visible` rows or columns to show, with the cursor as near their middle as it can be. */
function scrollStart(cursor: number, visible: number, total: number): number {
  return Math.max(0, Math.min(cursor - (visible >> 1), total - visible));
}

function message(game: BlokkyGame, group: MaskedRegion | null): string {
  switch (game.status) {
    case "levelComplete":
      return "Level complete! Press n for the next one.";
    case "won":
      return "You won!";
    case "lost":
      return "No move is left. Press u to undo.";
    case "playing":
      return group ? `${group.size} blocks: +${game.pointsFor(group.size)} points` : "No group here.";
  }
}

export function drawScreen(
  game: BlokkyGame,
  cursor: Cursor,
  { width, height, color, advice }: ScreenOptions,
): string[] {
  const { rows, cols, cells } = game.board;
  const group = game.groupAt(cursor.row, cursor.col);
  const visibleRows = Math.min(rows, Math.max(1, height - CHROME_LINES));
  const visibleCols = Math.min(cols, Math.max(1, Math.floor(width / 3)));
  const top = scrollStart(cursor.row, visibleRows, rows);
  const left = scrollStart(cursor.col, visibleCols, cols);
  const board = Array.from({ length: visibleRows }, (_, y) => {
    let line = "";
    for (let row = top + y, col = left; col < left + visibleCols; col++) {
      line += drawCell(
        cells[row * cols + col],
        row === cursor.row && col === cursor.col,
        inGroup(group, row, col),
        color,
      );
    }
    return line;
  });

  const isBlokky = game.rules === "blokky";
  const title = isBlokky ? `Blokky, level ${game.level} of ${game.levels}` : "SameGame";
  const goal = isBlokky && game.level > 1 ? ` (leave under ${game.level})` : "";
  const fit = (line: string): string => line.slice(0, width);
  return [
    fit(`${title}   score ${game.score}   blocks ${game.remaining}${goal}   at ${cursor.row},${cursor.col}`),
    "",
    ...board,
    "",
    fit(advice ?? message(game, group)),
    fit(`arrows move   space remove   u undo${isBlokky ? " (halves score)" : ""}   r redo   h hint   q quit`),
  ];
}
