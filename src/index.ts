import { checkChoice, checkOptions } from "./board/checks";
import { buildEngine, type Engine } from "./engine";
import type { Backend } from "./kernels/kernels";
import { selectKernels } from "./kernels/select";

export * from "./common";
export type { Engine };

export interface EngineOptions {
  /** `"wasm"` throws `UNAVAILABLE` where Wasm cannot run. Left out, the engine falls back to the reference kernels. */
  backend?: Backend;
  /**
   * `gridblast/kernels.wasm` as a `WebAssembly.Module`, for hosts that forbid compiling bytes.
   * Typed loosely, so that these types need no DOM library.
   */
  module?: object;
}

/** The whole API as one object, on kernels of your choice. */
export function createEngine(options: EngineOptions = {}): Engine {
  const { backend, module } = checkOptions(options);
  if (backend !== undefined) checkChoice("backend", backend, ["wasm", "reference"]);
  return buildEngine(selectKernels(backend, module));
}

const engine: Engine = createEngine();

/** Which kernels are doing the work. */
export const activeBackend: Engine["activeBackend"] = engine.activeBackend;
/** A board of cells drawn from `values`. */
export const randomBoard: Engine["randomBoard"] = engine.randomBoard;
/** Reads any ASCII map, one character a cell. */
export const parseGrid: Engine["parseGrid"] = engine.parseGrid;
/** Writes each cell as the ASCII character with its code. */
export const formatGrid: Engine["formatGrid"] = engine.formatGrid;
/** `formatGrid` as bytes, at any size. */
export const formatGridBytes: Engine["formatGridBytes"] = engine.formatGridBytes;
/** How many of each cell's neighbours equal `value`. */
export const countNeighbors: Engine["countNeighbors"] = engine.countNeighbors;
/** Sets the connected cells that equal the start cell to `value`, in place. */
export const floodFill: Engine["floodFill"] = engine.floodFill;
/** The region that `floodFill` would fill, with a mask of it. */
export const findRegion: Engine["findRegion"] = engine.findRegion;
/** Numbers and measures every region of equal cells. */
export const labelRegions: Engine["labelRegions"] = engine.labelRegions;
/** HackerRank's timed bombs. */
export const bomberman: Engine["bomberman"] = engine.bomberman;
/** Exercism's neighbour counts, and a playable garden. */
export const flowerField: Engine["flowerField"] = engine.flowerField;
/** Blokky and SameGame: click a group of like blocks to remove it. */
export const blokky: Engine["blokky"] = engine.blokky;
