export { interpretPass } from "./interpret";
export { addStats, copyRows, fillMargins, flushSubnormals, hasNaN } from "./planes";
