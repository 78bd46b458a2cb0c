// Rules that go by a name.
import type { Cell } from "../../rules/cell";
import type { Spelling } from "./types";

/** Brian Silverman's circuits. */
function wireWorld(cell: Cell): number {
  const [head, tail, wire] = [1, 2, 3];
  if (cell.state === wire) return [1, 2].includes(cell.count(head)) ? head : wire;
  return cell.state === head ? tail : cell.state === tail ? wire : 0;
}

/** By a name in lower case, without its spaces and marks. A string is the rule's spelling. */
export const NAMED: ReadonlyMap<string, string | Spelling> = new Map<string, string | Spelling>([
  ["wireworld", { name: "WireWorld", states: 4, next: wireWorld }],
  ["lifehistory", "B3/S23History"],
  ["lifehhistory", "B3/S23HHistory"],
  ["lifevhistory", "B3/S23VHistory"],
  ["life", "B3/S23"],
  ["conway", "B3/S23"],
  ["highlife", "B36/S23"],
  ["seeds", "B2/S"],
  ["dayandnight", "B3678/S34678"],
  ["daynight", "B3678/S34678"],
  ["lifewithoutdeath", "B3/S012345678"],
  ["maze", "B3/S12345"],
  ["replicator", "B1357/S1357"],
  ["diamoeba", "B35678/S5678"],
  ["morley", "B368/S245"],
  ["anneal", "B4678/S35678"],
  ["briansbrain", "/2/3"],
  ["starwars", "345/2/4"],
  ["bosco", "R5,C0,M1,S34..58,B34..45,NM"],
]);
