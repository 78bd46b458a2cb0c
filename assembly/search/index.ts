export { packBlock, unpackSteps } from "./blocks";
export { firstOfFrontier, reachCell, searchLevels } from "./levels";
