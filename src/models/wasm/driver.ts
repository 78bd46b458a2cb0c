import { binary, type Exports } from "../../generated/models";
import type { Driver } from "../../runtime/kernel";
import type { programOf, stepTile, totalsOf } from "../plain";
import { link } from "./link";
import { stepModelTile } from "./step-tile";
import { totalsIn } from "./totals";

export const programDriver: Driver<typeof programOf, Exports> = {
  binary,
  run(_, scratch, graph, size, { isHot, cacheBytes }) {
    const host = { kernels: scratch.moduleOf(binary), mayCompile: isHot && scratch.mayCompile, cacheBytes };
    return { graph, size, code: link(graph, size, host) };
  },
};

export const stepDriver: Driver<typeof stepTile, Exports> = { binary, run: stepModelTile };

export const totalsDriver: Driver<typeof totalsOf, Exports> = { binary, run: totalsIn };
