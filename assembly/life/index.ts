export { allBelow, stepBand } from "./bytes";
export { surveyTile, unweaveRows, weaveRows } from "./cells";
export { visitTile } from "./visit";
