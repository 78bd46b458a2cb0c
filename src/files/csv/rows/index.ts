import type { Kernel } from "../../../runtime/kernel";
import { driver } from "./driver";
import { takeRows } from "./plain";

export const TAKE_ROWS: Kernel<typeof takeRows> = { plain: takeRows, driver };
