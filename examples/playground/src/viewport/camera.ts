import type { Bounds, Size } from "gridblast";
import { type Cell, clamp } from "../shell/cursor";

const MAX_SCALE = 72;
/** A board of one long row is at least this thick. */
export const LEAST_PIXELS = 6;
const MARGIN = 12;
/** Room for the zoom buttons under a board that fits. */
const FOOTER = 38;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the board lies on a canvas, in CSS pixels. */
export class Camera {
  board: Size = { rows: 1, cols: 1 };
  /** What `fit` shows, if not the whole board. */
  home: Bounds | undefined;
  width: number = 1;
  height: number = 1;
  /** Pixels to a cell. */
  scale: number = 1;
  /** The board's top left corner. */
  x: number = 0;
  y: number = 0;

  private isFitted: boolean = true;

  fit(): void {
    const { top, left, bottom, right } = this.home ?? {
      top: 0,
      left: 0,
      bottom: this.board.rows - 1,
      right: this.board.cols - 1,
    };
    this.lookAt(
      { row: (top + bottom) / 2, col: (left + right) / 2 },
      this.scaleFor({ rows: bottom - top + 1, cols: right - left + 1 }),
    );
    this.isFitted = true;
  }

  /** Puts the middle of a cell at a point. */
  lookAt({ row, col }: Cell, scale: number, at: Point = this.middle): void {
    this.scale = clamp(scale, this.scaleFor(this.board), MAX_SCALE);
    this.pan(at.x - (col + 0.5) * this.scale - this.x, at.y - (row + 0.5) * this.scale - this.y);
  }

  /** Keeps the board fitted, or else the same cell in the middle. */
  resize(width: number, height: number): void {
    const { x, y } = this.middle;
    const centre = { row: (y - this.y) / this.scale - 0.5, col: (x - this.x) / this.scale - 0.5 };
    this.width = width;
    this.height = height;
    if (this.isFitted) this.fit();
    else this.lookAt(centre, this.scale);
  }

  /** The middle of a cell. */
  pointAt({ row, col }: Cell): Point {
    return { x: this.x + (col + 0.5) * this.scale, y: this.y + (row + 0.5) * this.scale };
  }

  /** An axis that fits stays centred; any other stops at the board's edges. */
  pan(dx: number, dy: number): void {
    const place = (wanted: number, room: number, length: number): number =>
      length + 2 * MARGIN <= room ? (room - length) / 2 : clamp(wanted, room - length - MARGIN, MARGIN);
    this.x = place(this.x + dx, this.width, this.board.cols * this.scale);
    this.y = place(this.y + dy, this.height - FOOTER, this.board.rows * this.scale);
    this.isFitted = this.scale === this.scaleFor(this.board);
  }

  zoom(factor: number, { x, y }: Point = this.middle): void {
    const scale = clamp(this.scale * factor, this.scaleFor(this.board), MAX_SCALE);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  bringIntoView({ row, col }: Cell): void {
    const x = this.x + col * this.scale;
    const y = this.y + row * this.scale;
    this.pan(
      clamp(x, MARGIN, this.width - MARGIN - this.scale) - x,
      clamp(y, MARGIN, this.height - FOOTER - MARGIN - this.scale) - y,
    );
  }

  cellAt({ x, y }: Point): Cell | undefined {
    const along = (pixels: number, cells: number): number =>
      Math.floor(pixels / Math.max(this.scale, LEAST_PIXELS / cells));
    const [row, col] = [along(y - this.y, this.board.rows), along(x - this.x, this.board.cols)];
    return row >= 0 && col >= 0 && row < this.board.rows && col < this.board.cols ? { row, col } : undefined;
  }

  visibleCells(): Bounds {
    const row = (y: number): number => clamp(Math.floor((y - this.y) / this.scale), 0, this.board.rows - 1);
    const col = (x: number): number => clamp(Math.floor((x - this.x) / this.scale), 0, this.board.cols - 1);
    return { top: row(0), left: col(0), bottom: row(this.height), right: col(this.width) };
  }

  private get middle(): Point {
    return { x: this.width / 2, y: (this.height - FOOTER) / 2 };
  }

  private scaleFor({ rows, cols }: Size): number {
    const across = Math.max(1, this.width - 2 * MARGIN) / cols;
    return Math.min(MAX_SCALE, across, Math.max(1, this.height - 2 * MARGIN - FOOTER) / rows);
  }
}
