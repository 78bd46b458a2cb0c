import type { Kernel } from "../../../runtime/kernel";
import { driver } from "./driver";
import { uncover } from "./plain";

export const UNCOVER: Kernel<typeof uncover> = { plain: uncover, driver };
