export { surveyTile, unweaveRows, weaveRows } from "./cells";
export { visitTile } from "./visit";
