import type { Kernel } from "../../runtime/kernel";
import { driver } from "./driver";
import { maxCell } from "./plain";

/** The greatest of one or more cells. */
export const MAX_CELL: Kernel<typeof maxCell> = { plain: maxCell, driver };
