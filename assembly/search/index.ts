export { linkBlock, packBlock } from "./blocks";
export { crawl, markRows, reach } from "./crawl";
export { addStart, beginLevels, countFrontier, firstOfFrontier, searchLevels } from "./levels";
export { unpackSteps } from "./steps";
