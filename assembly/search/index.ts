export { linkBlock, packBlock } from "./blocks";
export { addStart, beginLevels, countFrontier, firstOfFrontier, searchLevels } from "./levels";
export { markRows, reach, serveQueue } from "./scalar-bfs";
export { unpackSteps } from "./steps";
