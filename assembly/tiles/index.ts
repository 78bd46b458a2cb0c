export { unweaveRows, weaveRows } from "./cells";
export { sweepConway } from "./conway";
export { answerRows } from "./luck";
export { interpret } from "./steps";
export { countStates, surveyTile } from "./survey";
export { beginVisit, endVisit, firstFelt, lastFelt, markRestless, setBorders } from "./visit";
