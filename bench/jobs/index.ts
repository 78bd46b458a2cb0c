import type { Job } from "../contender";
import { IN_AND_OUT_JOBS } from "./boards-in-and-out";
import { CELL_JOBS } from "./cells";
import { FILE_JOBS } from "./files";
import { GAME_JOBS } from "./games";
import { LIFE_JOBS } from "./life";
import { MODEL_JOBS } from "./models";
import { REGION_JOBS } from "./regions";
import { ROUTE_JOBS } from "./routes";
import { RULE_JOBS } from "./rules";
import { SEARCH_JOBS } from "./searches";
import { MAIN } from "./sizes";
import { STENCIL_JOBS } from "./stencils";
import { WHOLE_BOARD_JOBS } from "./whole-boards";

export const JOBS: readonly Job[] = [
  ...STENCIL_JOBS,
  ...REGION_JOBS,
  ...SEARCH_JOBS,
  ...ROUTE_JOBS,
  ...CELL_JOBS,
  ...WHOLE_BOARD_JOBS,
  ...IN_AND_OUT_JOBS,
  ...FILE_JOBS,
  ...GAME_JOBS,
  ...LIFE_JOBS,
  ...RULE_JOBS,
  ...MODEL_JOBS,
];

export interface Case {
  readonly job: Job;
  readonly size: number;
}

/** The case whose Wasm time a target compares this one's with, if any. The two take turns, as contenders do. */
export function yardstickOf({ job, size }: Case): Case | undefined {
  if (size >= 2 * MAIN)
    return job.sizes.length > 1 ? { job, size: job.sizes.includes(MAIN) ? MAIN : job.sizes[0] } : undefined;
  const name = job.name === "advance" ? "tick" : job.name.split(",")[0].replace(/^measure/, "label");
  const other = JOBS.find((candidate) => candidate.name === name);
  return (size === MAIN || job.sizes.length === 1) && other && other !== job ? { job: other, size } : undefined;
}
