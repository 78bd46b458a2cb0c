export { linkBand, linkEnds } from "./link";
export { buildLaneTables, numberRuns, sumSizes, writeLabels } from "./write";
