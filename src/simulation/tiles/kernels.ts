import type { Kernel } from "../../runtime/kernel";
import { countDriver, kitDriver, surveyDriver, unweaveDriver, visitDriver, weaveDriver } from "./driver";
import { countStates, kitFor, survey, unweave, visit, weave } from "./plain";

export const VISIT: Kernel<typeof visit> = { plain: visit, driver: visitDriver };
export const KIT: Kernel<typeof kitFor> = { plain: kitFor, driver: kitDriver };
export const WEAVE: Kernel<typeof weave> = { plain: weave, driver: weaveDriver };
export const UNWEAVE: Kernel<typeof unweave> = { plain: unweave, driver: unweaveDriver };
export const SURVEY: Kernel<typeof survey> = { plain: survey, driver: surveyDriver };
export const COUNT_STATES: Kernel<typeof countStates> = { plain: countStates, driver: countDriver };
