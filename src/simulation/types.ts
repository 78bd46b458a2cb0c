import type { PasteOptions } from "../board/paste";
import type { AnyBoard, Board, Bounds, Size } from "../board/types";
import type { Picture, PictureOptions } from "../picture/to-rgba";
import type { Edges } from "./edges";

export interface SimulationPictureOptions extends PictureOptions {
  /** Has a pixel that covers several cells show one of them, so that each state has its true share of the picture. */
  sample?: boolean;
}

/** A board under a rule, held as bits. State 0 is called dead. */
export interface Simulation {
  /** In its usual spelling, such as `"B36/S23"` or `"345/2/4"`; or a defined rule's name. */
  readonly rule: string;
  /** A cell holds 0 to `states - 1`. */
  readonly states: number;
  readonly edges: Edges;
  /** Of its grid; on the endless plane, of the board that it started from. */
  readonly size: Size;
  /** What the rule's chances are drawn from. */
  readonly seed: number;
  /** The generation that it started at, plus those that have been run. */
  readonly generation: number;
  /** How many cells are not dead. */
  readonly population: number;
  /** How many cells are in each state. On the endless plane, `counts[0]` is 0. */
  readonly counts: number[];
  /** The least box around the cells that are not dead, or `null` if all are. */
  readonly bounds: Bounds | null;
  /** Runs one generation, or as many as given. */
  step(generations?: number): void;
  get(row: number, col: number): number;
  set(row: number, col: number, state: number): void;
  /** Replaces the cells under a board, dead ones too, with its top left corner at (row, col). */
  paste(board: AnyBoard, row: number, col: number, options?: PasteOptions): void;
  /** A new board of the cells in `view`: by default the whole grid, or `bounds` on the endless plane. */
  toBoard(view?: Bounds): Board;
  /** As the function `toRGBA`. By default, a pixel that covers several cells shows one of them, and a dead one only if all are. */
  toRGBA(options?: SimulationPictureOptions): Picture;
}
