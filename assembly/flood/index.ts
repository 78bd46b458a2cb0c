export { growTiles, measureTiles, packTiles, paintTiles, uncoverTiles } from "./cells";
export { matchPixels, paintPixels } from "./pixels";
export { continueSearch, plantSeed } from "./search";
export { beginSearch, claimTiles, isLoaded } from "./tiles";
