export { growTiles, measureTiles, packTiles, paintTiles, uncoverTiles } from "./cells";
export { continueSearch, plantSeed } from "./search";
export { beginSearch, claimTiles, isLoaded, tileBytes } from "./tiles";
