export { applyMatch } from "../match";
export { linkBand, linkEnds } from "./link";
export { finishTotals, sumTotals } from "./measure";
export { buildSwizzles, numberRuns, writeLabels } from "./write";
