import type { Kernel } from "../../../runtime/kernel";
import { driver } from "./driver";
import { tick } from "./plain";

export const TICK: Kernel<typeof tick> = { plain: tick, driver };
