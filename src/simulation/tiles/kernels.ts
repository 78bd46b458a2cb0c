import type { Kernel } from "../../runtime/kernel";
import { codeDriver, countDriver, deinterleaveDriver, interleaveDriver, stepDriver, surveyDriver } from "./driver";
import { codeFor, countStates, deinterleave, interleave, stepTile, survey } from "./plain";

export const STEP_TILE: Kernel<typeof stepTile> = { plain: stepTile, driver: stepDriver };
export const TILE_CODE: Kernel<typeof codeFor> = { plain: codeFor, driver: codeDriver };
export const INTERLEAVE: Kernel<typeof interleave> = { plain: interleave, driver: interleaveDriver };
export const DEINTERLEAVE: Kernel<typeof deinterleave> = { plain: deinterleave, driver: deinterleaveDriver };
export const SURVEY: Kernel<typeof survey> = { plain: survey, driver: surveyDriver };
export const COUNT_STATES: Kernel<typeof countStates> = { plain: countStates, driver: countDriver };
