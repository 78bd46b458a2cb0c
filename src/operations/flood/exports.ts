import type { Pointer } from "../../runtime/kernel";

type TileSpan = [search: Pointer, tileRow: number, firstTileCol: number, count: number];
type TilePiece = [search: Pointer, cells: Pointer, top: number, left: number, rows: number, width: number];

/** What assembly/flood exports. */
export interface FloodExports {
  tileBytes(boardRows: number): number;
  beginSearch(
    search: Pointer,
    rows: number,
    cols: number,
    diagonal: boolean,
    wrap: boolean,
    directory: Pointer,
    pool: Pointer,
  ): void;
  isLoaded(search: Pointer, tileRow: number, tileCol: number): number;
  claimTiles(...span: TileSpan): void;
  packTiles(...piece: [...TilePiece, value: number]): void;
  plantSeed(search: Pointer, row: number, col: number): void;
  continueSearch(search: Pointer, visits: number): number;
  measureTiles(...span: TileSpan): number;
  growTiles(...span: TileSpan): void;
  paintTiles(...piece: [...TilePiece, value: number]): void;
  matchPixels(pixels: Pointer, count: number, color: number, tolerance: number): void;
  paintPixels(...piece: [...TilePiece, color: number]): void;
  uncoverTiles(...piece: [...TilePiece, view: Pointer]): number;
}
