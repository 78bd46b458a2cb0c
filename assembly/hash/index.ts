export { addLeaf, addNode, rehash } from "./cache";
export { compact, markKept } from "./collect";
export { leap } from "./leap";
export { addStates, stageStates } from "./states";
