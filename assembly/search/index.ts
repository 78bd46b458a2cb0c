export { linkBlock, packBlock } from "./blocks";
export { addStart, beginLevels, firstOfFrontier, listFrontier, searchLevels } from "./levels";
export { unpackSteps } from "./steps";
