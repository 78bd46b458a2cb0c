import type { Kernel } from "../../runtime/kernel";
import { driver } from "./driver";
import { stepBytes } from "./plain";

export const STEP_BYTES: Kernel<typeof stepBytes> = { plain: stepBytes, driver };
