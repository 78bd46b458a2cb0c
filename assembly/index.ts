// Kernels take pointers into scratch memory that the caller lays out; nothing here allocates or keeps state.
// A kernel may read and write up to 128 bytes either side of an area, so callers leave that much room.

export { countNeighbors } from "./count-neighbors";
export { growTiles, measureTiles, packTiles, paintTiles, uncoverTiles } from "./flood/cells";
export { continueSearch, plantSeed } from "./flood/search";
export { beginSearch, claimTiles, isLoaded, tileBytes } from "./flood/tiles";
export { linkBand, linkEnds } from "./label/link";
export { buildLaneTables, numberRuns, sumSizes, writeLabels } from "./label/write";
export { maxCell } from "./max-cell";
export { randomCellsOfFew, randomCellsOfMany } from "./random-cells";
export { tick } from "./tick";
export { decodeRows, encodeRows } from "./translate-rows";
