import type { Kernels } from "../kernels";
import type { Bridge } from "./bridge";
import { countNeighbors } from "./count-neighbors";
import { findRegion, floodFill } from "./flood/flood";
import { uncover } from "./flood/uncover";
import { Walk } from "./flood/walk";
import { labelRegions } from "./label";
import { maxCell } from "./max-cell";
import { randomCells } from "./random-cells";
import type { Scratch } from "./scratch";
import { tick } from "./tick";
import { decodeRows, encodeRows } from "./translate-rows";

/** The SIMD kernels. Each driver streams the caller's arrays through the bridge's scratch memory. */
export function createWasmKernels(bridge: Bridge, walk: Walk = new Walk()): Kernels {
  function driven<Args extends unknown[], Result>(
    driver: (scratch: Scratch, ...args: Args) => Result,
  ): (...args: Args) => Result {
    return (...args: Args): Result => bridge.lend((scratch) => driver(scratch, ...args));
  }
  function walked<Args extends unknown[], Result>(
    driver: (scratch: Scratch, walk: Walk, ...args: Args) => Result,
  ): (...args: Args) => Result {
    return (...args: Args): Result => bridge.lend((scratch) => driver(scratch, walk, ...args));
  }
  return {
    backend: "wasm",
    tick: driven(tick),
    maxCell: driven(maxCell),
    countNeighbors: driven(countNeighbors),
    floodFill: walked(floodFill),
    findRegion: walked(findRegion),
    uncover: walked(uncover),
    labelRegions: driven(labelRegions),
    randomCells: driven(randomCells),
    decodeRows: driven(decodeRows),
    encodeRows: driven(encodeRows),
  };
}
