export { deinterleaveRows, interleaveRows } from "./cells";
export { sweepConway } from "./conway";
export { answerRows } from "./random-planes";
export { settleRows } from "./settle";
export { beginTile, endTile, firstFelt, lastFelt, markDirty, setBorders } from "./step-tile";
export { interpret } from "./steps";
export { countStates, surveyTile } from "./survey";
