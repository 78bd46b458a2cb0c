import type { Kernel } from "../../runtime/kernel";
import { surveyDriver, unweaveDriver, visitDriver, weaveDriver } from "./driver";
import { survey, unweave, visit, weave } from "./plain";

export const VISIT: Kernel<typeof visit> = { plain: visit, driver: visitDriver };
export const WEAVE: Kernel<typeof weave> = { plain: weave, driver: weaveDriver };
export const UNWEAVE: Kernel<typeof unweave> = { plain: unweave, driver: unweaveDriver };
export const SURVEY: Kernel<typeof survey> = { plain: survey, driver: surveyDriver };
