export { linkBlock, packBlock } from "./blocks";
export { continueCrawl, crawledSteps, firstOfCrawl, markRows, readMarks, startCrawlAt } from "./crawl";
export { addStart, beginLevels, countFrontier, firstOfFrontier, searchLevels } from "./levels";
export { unpackSteps } from "./steps";
