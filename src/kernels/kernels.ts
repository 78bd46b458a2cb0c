import type { Board, Connectivity, MaskedRegion, Region } from "../board/types";
import type { ByteTable } from "./byte-table";
import type { Distribution, Key } from "./generator";

/** Which kernels an engine runs on. */
export type Backend = "wasm" | "reference";

export interface Topology {
  readonly connectivity: Connectivity;
  readonly wrap: boolean;
}

/** A fresh bomb's timer. */
export const FUSE_SECONDS = 3;

/** Which cells `countNeighbors` leaves as they are: none, those equal to the value, or also those that count 0. */
export const Keep = { None: 0, Matches: 1, MatchesAndLonely: 2 } as const;
export type Keep = (typeof Keep)[keyof typeof Keep];

/**
 * The only seam between the engines. Callers have checked every argument, and boards have at least one
 * cell. Both implementations give the same result for every input.
 */
export interface Kernels {
  readonly backend: Backend;
  /** Runs `count` seconds of Bomberman in place, the first of which is `second`. */
  tick(board: Board, second: number, count: number): void;
  maxCell(cells: Int8Array): number;
  /** `out` is the board's own cells, or apart from them. */
  countNeighbors(board: Board, value: number, topology: Topology, keep: Keep, out: Int8Array): void;
  floodFill(board: Board, row: number, col: number, value: number, topology: Topology): Region;
  findRegion(board: Board, row: number, col: number, topology: Topology): MaskedRegion;
  /**
   * Takes the 8-connected zeros around a zero of `covered`, and their neighbours that are not negative.
   * Copies them to `view`, flips their bits in `covered`, and returns how many there were.
   */
  uncover(covered: Board, row: number, col: number, view: Int8Array): number;
  /** Returns the sizes by label, and writes the labels if there is an array for them. */
  labelRegions(board: Board, topology: Topology, background: number | undefined, labels?: Int32Array): Uint32Array;
  /** Draws `cells[i]` with the word at `counter + i`, which stays below 2³². */
  randomCells(cells: Int8Array, key: Key, counter: number, distribution: Distribution): void;
  /**
   * Reads rows of text, each followed by `ending`, into the board. Returns how many came before the first
   * that does not fit; the cells from there on hold anything.
   */
  decodeRows(text: Uint8Array, ending: readonly number[], table: ByteTable, board: Board): number;
  /**
   * Writes each row and a line feed, except a last one for which `text` has no room. Returns how many
   * rows came before the first with a refused cell.
   */
  encodeRows(board: Board, table: ByteTable, text: Uint8Array): number;
}

/** Gives the kernels, starting them if need be, so that building an engine costs nothing. */
export type KernelSource = () => Kernels;
