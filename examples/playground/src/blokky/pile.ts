import { type BlokkyGame, blokky, createBoard, EMPTY, type MaskedRegion } from "gridblast";
import type { Cell } from "../shell/cursor";
import { element } from "../shell/panel";
import { grouped } from "../shell/words";

const POP_MS = 160;
/** As long as the fall and the slide in blokky.css. */
const SETTLE_MS = 480;

function indicesOf({ bounds, mask }: MaskedRegion, cols: number): number[] {
  return [...mask.cells.keys()]
    .filter((at) => mask.cells[at] === 1)
    .map((at) => (bounds.top + Math.floor(at / mask.cols)) * cols + bounds.left + (at % mask.cols));
}

/**
 * For each cell after a move, the cell that its block comes from, or -1. A game settles any board that it is
 * given, so it can be asked: once with blocks coloured by row, and once by column.
 */
function originsAfter({ board, rules }: BlokkyGame, group: MaskedRegion): number[] {
  const { rows, cols, cells } = board;
  const gone = new Set(indicesOf(group, cols));
  const settled = (colorOf: (index: number) => number): Int8Array => {
    const marked = createBoard(rows, cols);
    marked.cells.set(cells.map((cell, index) => (cell === EMPTY || gone.has(index) ? EMPTY : colorOf(index))));
    return blokky.createGame({ rules, board: marked }).board.cells;
  };
  const fromCols = settled((index) => index % cols);
  return Array.from(
    settled((index) => Math.floor(index / cols)),
    (row, index) => (row === EMPTY ? -1 : row * cols + fromCols[index]),
  );
}

function place(target: HTMLElement, { row, col }: Cell): void {
  target.style.setProperty("--row", `${row}`);
  target.style.setProperty("--col", `${col}`);
}

/** The blocks on screen, one element each, so that CSS can move them. */
export class Pile {
  private readonly root: HTMLElement;
  private readonly cursor: HTMLElement = element("div", "cursor");
  private readonly points: HTMLElement = element("div", "points");
  private blocks: (HTMLElement | undefined)[] = [];
  private side: number = 1;
  /** The cells that the last change left with another block, and when those come to rest. */
  private changed: boolean[] = [];
  private restsAt: number = 0;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { left, top, width } = this.root.getBoundingClientRect();
    const along = (pixels: number): number =>
      Math.max(0, Math.min(Math.floor((pixels / width) * this.side), this.side - 1));
    return { row: along(clientY - top), col: along(clientX - left) };
  }

  deal({ board }: BlokkyGame): void {
    this.side = board.cols;
    this.root.style.setProperty("--side", `${this.side}`);
    this.root.replaceChildren(this.cursor, this.points);
    this.arrange(
      Array.from(board.cells, (color) => (color === EMPTY ? undefined : this.newBlock(color))),
      false,
    );
    this.restsAt = 0;
  }

  /** Whether what is seen at a cell is not yet what the game has there. */
  isMoving({ row, col }: Cell): boolean {
    return performance.now() < this.restsAt && this.changed[row * this.side + col];
  }

  settled(): Promise<void> {
    return new Promise((resume) => setTimeout(resume, SETTLE_MS + POP_MS));
  }

  /** Points a group out until the next call. */
  outline(group: MaskedRegion | null): void {
    this.mark("hinted", group);
  }

  /** Call while `game` still has the group. */
  remove(game: BlokkyGame, group: MaskedRegion): void {
    for (const index of indicesOf(group, this.side)) {
      const block = this.blocks[index] as HTMLElement;
      block.classList.add("leaving");
      block.animate({ scale: [1, 0] }, POP_MS).onfinish = (): void => block.remove();
    }
    this.arrange(
      originsAfter(game, group).map((origin) => this.blocks[origin]),
      false,
    );
  }

  /** Call once `game` has the group again. */
  putBack(game: BlokkyGame, group: MaskedRegion): void {
    const blocks: Pile["blocks"] = Array.from(this.blocks, () => undefined);
    for (const [index, origin] of originsAfter(game, group).entries())
      if (origin >= 0) blocks[origin] = this.blocks[index];
    for (const index of indicesOf(group, this.side)) {
      blocks[index] = this.newBlock(game.board.cells[index]);
      blocks[index].animate({ scale: [0, 1] }, { duration: POP_MS, delay: SETTLE_MS - POP_MS, fill: "backwards" });
    }
    this.arrange(blocks, true);
  }

  preview(cell: Cell | undefined, group: MaskedRegion | null, points: number): void {
    this.mark("selected", group);
    this.root.classList.toggle("previewing", group !== null);
    this.points.hidden = group === null;
    this.points.textContent = `+${grouped(points)}`;
    if (!cell) return;
    place(this.cursor, cell);
    place(this.points, { row: cell.row, col: cell.col + 0.5 });
  }

  private mark(className: string, group: MaskedRegion | null): void {
    const marked = new Set(group ? indicesOf(group, this.side) : []);
    for (const [index, block] of this.blocks.entries()) block?.classList.toggle(className, marked.has(index));
  }

  private newBlock(color: number): HTMLElement {
    const block = element("div", "block");
    block.dataset.color = `${color}`;
    return block;
  }

  private arrange(blocks: Pile["blocks"], isUndo: boolean): void {
    this.root.classList.toggle("undoing", isUndo);
    const stillMoving = performance.now() < this.restsAt ? this.changed : [];
    this.changed = blocks.map((block, index) => block !== this.blocks[index] || stillMoving[index] === true);
    this.restsAt = performance.now() + SETTLE_MS;
    this.blocks = blocks;
    for (const [index, block] of blocks.entries()) {
      if (!block) continue;
      place(block, { row: Math.floor(index / this.side), col: index % this.side });
      if (!block.isConnected) this.root.append(block);
    }
  }
}
