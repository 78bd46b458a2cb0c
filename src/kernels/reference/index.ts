import type { Kernels } from "../kernels";
import { countNeighbors } from "./count-neighbors";
import { findRegion, floodFill } from "./flood";
import { labelRegions } from "./label";
import { maxCell } from "./max-cell";
import { randomCells } from "./random-cells";
import { tick } from "./tick";
import { decodeRows, encodeRows } from "./translate-rows";
import { uncover } from "./uncover";

/** Plain loops over typed arrays: the readable statement of each rule. */
export const referenceKernels: Kernels = {
  backend: "reference",
  tick,
  maxCell,
  countNeighbors,
  floodFill,
  findRegion,
  uncover,
  labelRegions,
  randomCells,
  decodeRows,
  encodeRows,
};
