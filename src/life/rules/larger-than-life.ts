// Kellie Evans's rules of wider neighbourhoods, in Golly's spelling or in hers.
import { type Around, offsetsWithin } from "../../rules/around";
import { ALIVE, MAX_OFFSET } from "../../rules/rule";
import { checkedStates, generations } from "./generations";
import type { Family } from "./types";

const GOLLYS = /^R(\d+),C(\d+),M([01]),S(\d+)\.\.(\d+),B(\d+)\.\.(\d+),N([MNC])$/;
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;

/** Golly's circle reaches half a cell past its radius. */
function aroundOf(shape: string, radius: number): [around: Around, neighbors: number] {
  if (shape === "M") return [{ radius }, 4 * radius * (radius + 1)];
  if (shape === "N") return [{ radius, shape: "diamond" }, 2 * radius * (radius + 1)];
  const circle = offsetsWithin(radius).filter(([y, x]) => (y || x) && y * y + x * x <= radius * (radius + 1));
  return [circle, circle.length];
}

export const largerThanLife: Family = (typed, fail) => {
  const text = typed.toUpperCase().replace(EVANS, "R$1,C0,M1,S$4..$5,B$2..$3,NM");
  if (!/^R\d+,/.test(text)) return undefined;
  const parts = GOLLYS.exec(text);
  if (!parts) throw fail("is not spelt as a Larger than Life rule, such as R5,C0,M1,S34..58,B34..45,NM");
  const [radius, count, middle, ...limits] = parts.slice(1, -1).map(Number);
  if (radius < 1 || radius > MAX_OFFSET) throw fail(`has a radius of ${radius}, expected 1 to ${MAX_OFFSET}`);
  const states = checkedStates(Math.max(count, 2), fail);
  const [around, neighbors] = aroundOf(parts[8], radius);
  const most = Math.max(...limits);
  if (most > neighbors + middle) throw fail(`counts ${most} cells, but has ${neighbors + middle}`);
  const [survivals, births] = [limits.slice(0, 2), limits.slice(2)];
  const withStates = (count: number): string =>
    `R${radius},C${count === 2 ? 0 : count},M${middle},S${survivals.join("..")},B${births.join("..")},N${parts[8]}`;
  return {
    name: withStates(states),
    states,
    withStates,
    next: generations(states, (cell) => {
      const live = cell.count(ALIVE, around) + middle * cell.state;
      const [least, greatest] = cell.state === ALIVE ? survivals : births;
      return live >= least && live <= greatest;
    }),
  };
};
