// How a board, or the endless plane, is cut into tiles.
import type { Size } from "../../board/types";
import { REACH } from "../../generated/tiles";
import type { Edges } from "../edges";
import type { Layout } from "./record";

interface TileShape {
  readonly rowBytes: number;
  readonly rows: number;
}

const LARGEST_TILE: TileShape = { rowBytes: 256, rows: 1024 };
/** A plane and its two work copies stay in the L2 cache. */
const PLANE_BYTES = 122_880;
/** Room around the first board, so that a soup's first gliders need no new tiles. */
const PLANE_MARGIN = 128;
const SMALLEST_PLANE_TILE: Size = { rows: 256, cols: 480 };

/** The tiles along one direction. */
export class Axis {
  /** How many tiles cover the first board. Their lengths differ by at most 1. */
  readonly count: number;
  private readonly edges: Edges;
  private readonly start: number;
  private readonly length: number;
  private readonly share: number;

  constructor(edges: Edges, start: number, length: number, count: number) {
    this.edges = edges;
    this.count = count;
    this.start = start;
    // Equal tiles go on past the board.
    this.length = edges === "grow" ? Math.ceil(length / count) : length;
    this.share = edges === "grow" ? 1 : count;
  }

  get longest(): number {
    return Math.ceil(this.length / this.share);
  }

  startOf(index: number): number {
    return this.start + Math.floor((index * this.length) / this.share);
  }

  indexOf(coordinate: number): number {
    return Math.floor(((coordinate - this.start + 1) * this.share - 1) / this.length);
  }

  /** The tile so many before (below 0) or after one, unless the board ends there. */
  beside(index: number, step: number): number | undefined {
    const next = index + step;
    if (this.edges === "grow" || (next >= 0 && next < this.count)) return next;
    return this.edges === "wrap" ? (next + REACH * this.count) % this.count : undefined;
  }
}

function rowBytesFor(width: number): number {
  return Math.max(32, 16 * Math.ceil((width + 2 * REACH) / 128));
}

/** Of the few least numbers of tiles that can span a width, the one that wastes least. */
function tilesAcross(cols: number, limits: TileShape): number {
  const least = Math.ceil(cols / (8 * limits.rowBytes - 2 * REACH));
  const cost = (count: number): number => count * (rowBytesFor(Math.ceil(cols / count)) + 8);
  return [least + 1, least + 2].reduce((best, count) => (cost(count) < cost(best) ? count : best), least);
}

export interface Tiling {
  readonly down: Axis;
  readonly across: Axis;
  readonly layout: Layout;
}

export function tilingOf(size: Size, edges: Edges, planes: number, limits: TileShape = LARGEST_TILE): Tiling {
  const [rows, cols] = (["rows", "cols"] as const).map((side) =>
    edges === "grow" ? Math.max(size[side] + 2 * PLANE_MARGIN, SMALLEST_PLANE_TILE[side]) : Math.max(size[side], 1),
  );
  const count = tilesAcross(cols, limits);
  const rowBytes = rowBytesFor(Math.ceil(cols / count));
  // A row costs the same however full it is, so the plane's margin takes all that is left of it.
  const width = edges === "grow" ? count * (8 * rowBytes - 2 * REACH) : cols;
  const across = new Axis(edges, edges === "grow" ? (size.cols - width) >> 1 : 0, width, count);
  const mostRows = Math.min(limits.rows, Math.floor(PLANE_BYTES / rowBytes));
  const down = new Axis(edges, edges === "grow" ? (size.rows - rows) >> 1 : 0, rows, Math.ceil(rows / mostRows));
  const lines = 2 * Math.ceil(down.longest / 2) + 2 * REACH;
  return { down, across, layout: { rowBytes, lines, planes } };
}
