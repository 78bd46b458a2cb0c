import type { Bounds } from "gridblast";
import { type Cell, clamp, type Size } from "../shell/cursor";

const MAX_SCALE = 72;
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
  width: number = 1;
  height: number = 1;
  /** Pixels to a cell. */
  scale: number = 1;
  /** The board's top left corner. */
  x: number = 0;
  y: number = 0;

  get fitScale(): number {
    const across = Math.max(1, this.width - 2 * MARGIN) / this.board.cols;
    return Math.min(MAX_SCALE, across, Math.max(1, this.height - 2 * MARGIN - FOOTER) / this.board.rows);
  }

  fit(): void {
    this.scale = this.fitScale;
    this.pan(0, 0);
  }

  /** An axis that fits stays centred; any other stops at the board's edges. */
  pan(dx: number, dy: number): void {
    const place = (wanted: number, room: number, length: number): number =>
      length + 2 * MARGIN <= room ? (room - length) / 2 : clamp(wanted, room - length - MARGIN, MARGIN);
    this.x = place(this.x + dx, this.width, this.board.cols * this.scale);
    this.y = place(this.y + dy, this.height - FOOTER, this.board.rows * this.scale);
  }

  zoom(factor: number, { x, y }: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const scale = clamp(this.scale * factor, this.fitScale, MAX_SCALE);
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
    const row = Math.floor((y - this.y) / this.scale);
    const col = Math.floor((x - this.x) / this.scale);
    return row >= 0 && col >= 0 && row < this.board.rows && col < this.board.cols ? { row, col } : undefined;
  }

  visibleCells(): Bounds {
    const row = (y: number): number => clamp(Math.floor((y - this.y) / this.scale), 0, this.board.rows - 1);
    const col = (x: number): number => clamp(Math.floor((x - this.x) / this.scale), 0, this.board.cols - 1);
    return { top: row(0), left: col(0), bottom: row(this.height), right: col(this.width) };
  }
}
