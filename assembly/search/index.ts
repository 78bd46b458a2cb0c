export { linkBlock, packBlock } from "./blocks";
export { addStart, beginLevels, firstOfFrontier, searchLevels } from "./levels";
export { unpackSteps } from "./steps";
