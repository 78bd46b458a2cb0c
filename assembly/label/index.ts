export { applyMatch } from "../match";
export { linkBand, linkEnds } from "./link";
export { finishTotals, sumTotals } from "./measure";
export { buildLaneTables, numberRuns, sumSizes, writeLabels } from "./write";
