import type { Bounds } from "gridblast";
import { holds, middleOf, sizeOf } from "../shell/bounds";
import { type Cell, clamp, nearestIn } from "../shell/cursor";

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
  /** The cells that it can reach. */
  extent: Bounds = { top: 0, left: 0, bottom: 0, right: 0 };
  /** What `fit` shows, if not the whole board. */
  home: Bounds | undefined;
  width: number = 1;
  height: number = 1;
  /** Pixels to a cell. */
  scale: number = 1;
  /** The top left corner of row 0, column 0. */
  x: number = 0;
  y: number = 0;

  private isFitted: boolean = true;

  fit(): void {
    const shown = this.home ?? this.extent;
    this.lookAt(middleOf(shown), this.scaleFor(shown));
    this.isFitted = true;
  }

  /** Puts the middle of a cell at a point. */
  lookAt({ row, col }: Cell, scale: number, at: Point = this.middle): void {
    this.scale = clamp(scale, this.scaleFor(this.extent), MAX_SCALE);
    this.pan(at.x - (col + 0.5) * this.scale - this.x, at.y - (row + 0.5) * this.scale - this.y);
  }

  /** Keeps the board fitted, or else the same cell in the middle. */
  resize(width: number, height: number): void {
    const centre = this.placeAt(this.middle);
    this.width = width;
    this.height = height;
    if (this.isFitted) this.fit();
    else this.lookAt(centre, this.scale);
  }

  /** The opposite of `pointAt`, in fractions of a cell. */
  placeAt({ x, y }: Point): Cell {
    return { row: (y - this.y) / this.scale - 0.5, col: (x - this.x) / this.scale - 0.5 };
  }

  /** The middle of a cell. */
  pointAt({ row, col }: Cell): Point {
    return { x: this.x + (col + 0.5) * this.scale, y: this.y + (row + 0.5) * this.scale };
  }

  /** An axis that fits stays centred; any other stops at the board's edges. */
  pan(dx: number, dy: number): void {
    const place = (wanted: number, room: number, first: number, last: number): number => {
      const [least, most] = [room - MARGIN - (last + 1) * this.scale, MARGIN - first * this.scale];
      return least >= most ? (least + most) / 2 : clamp(wanted, least, most);
    };
    const { top, left, bottom, right } = this.extent;
    this.x = place(this.x + dx, this.width, left, right);
    this.y = place(this.y + dy, this.height - FOOTER, top, bottom);
    this.isFitted = this.scale === this.scaleFor(this.extent);
  }

  zoom(factor: number, { x, y }: Point = this.middle): void {
    const scale = clamp(this.scale * factor, this.scaleFor(this.extent), MAX_SCALE);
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

  /** It may lie off the board. */
  cellUnder({ x, y }: Point): Cell {
    const { rows, cols } = sizeOf(this.extent);
    const along = (pixels: number, cells: number): number =>
      Math.floor(pixels / Math.max(this.scale, LEAST_PIXELS / cells));
    return { row: along(y - this.y, rows), col: along(x - this.x, cols) };
  }

  cellAt(point: Point): Cell | undefined {
    const cell = this.cellUnder(point);
    return holds(this.extent, cell) ? cell : undefined;
  }

  visibleCells(): Bounds {
    const first = nearestIn(this.extent, this.placeAt({ x: 0, y: 0 }));
    const last = nearestIn(this.extent, this.placeAt({ x: this.width, y: this.height }));
    return { top: first.row, left: first.col, bottom: last.row, right: last.col };
  }

  private get middle(): Point {
    return { x: this.width / 2, y: (this.height - FOOTER) / 2 };
  }

  private scaleFor(bounds: Bounds): number {
    const { rows, cols } = sizeOf(bounds);
    const across = Math.max(1, this.width - 2 * MARGIN) / cols;
    return Math.min(MAX_SCALE, across, Math.max(1, this.height - 2 * MARGIN - FOOTER) / rows);
  }
}
