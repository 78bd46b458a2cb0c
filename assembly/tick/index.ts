export { runFreshBombs } from "./fresh";
export { tick } from "./second";
