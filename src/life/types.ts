import type { AnyBoard, Size } from "../board/types";
import type { Rule } from "../rules/rule";
import type { MethodOptions } from "../simulation/method";
import type { RunOptions } from "../simulation/simulate";
import type { Simulation } from "../simulation/types";
import type { Text } from "../text/encoding";
import type { Pattern } from "./patterns/pattern";
import type { SaveFormat } from "./save";

export interface LifeOptions extends RunOptions {
  /** `"B3/S23"` by default. A `Rule`, or a string spelt as in Golly: `"B36/S23"`, `"345/2/4"`, `"B2/S34H"`, `"WireWorld"`. */
  rule?: string | Rule;
}

export interface CreateOptions extends LifeOptions, MethodOptions {}

/** Each stands in for what the file says. With a `rule`, the file's may be unknown. */
export interface OpenOptions extends CreateOptions {}

export interface SaveOptions {
  /** `"rle"` by default; `"mc"`, a macrocell, holds a pattern of any extent. */
  format?: SaveFormat;
}

export interface SoupOptions extends CreateOptions {
  /** The share of cells that start alive; 0 by default. */
  density?: number;
}

/** Golly's rules and pattern files. A cell is 0 (dead), 1 (alive) or, under some rules, higher. */
export interface Life {
  /** Runs generations on a board, in place. For more than a few calls, or the endless plane, use `create`. */
  step(board: AnyBoard, generations?: number, options?: LifeOptions): void;
  /** A simulation of a copy of the board, or of a simulation, which gives the options that are left out. */
  create(source: AnyBoard | Simulation, options?: CreateOptions): Simulation;
  /** An empty or random simulation, of up to 2³⁴ cells. */
  create(size: Size, options?: SoupOptions): Simulation;
  /** A simulation of a pattern file, at its place and generation: RLE, `.cells`, a macrocell, Life 1.05 or 1.06, or MCell. */
  open(file: Text, options?: OpenOptions): Simulation;
  /** A file that holds the cells, rule, place and generation, for `open` and for Golly. */
  save(simulation: Simulation, options?: SaveOptions): Uint8Array;
  /** A rule from its string, or from the content of a `.rule` file. */
  rule(text: Text): Rule;
  /**
   * Reads a pattern in RLE or `.cells`. Pass the result to `create` as both its board and its options. `rule` stands in
   * for the file's, which may then be unknown.
   */
  parse(text: Text, options?: Pick<LifeOptions, "rule">): Pattern;
  /** Writes RLE. A simulation gives its own rule and edges. */
  format(source: AnyBoard | Simulation, options?: LifeOptions): string;
  /** `format` as bytes, at any size. */
  formatBytes(source: AnyBoard | Simulation, options?: LifeOptions): Uint8Array;
}
