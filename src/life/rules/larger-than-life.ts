// Kellie Evans's rules of wider neighbourhoods: in her spelling, in MCell's, or in Golly's own, which has lists of counts.
import { type Around, offsetsWithin } from "../../rules/around";
import { ALIVE, MAX_OFFSET, type Offset } from "../../rules/rule";
import { checkedStates, generations } from "./generations";
import type { Family } from "./types";

const LIST = "(?:\\d+(?:-\\d+)?(?:,\\d+(?:-\\d+)?)*)?";
const WITH_LISTS = new RegExp(`^R(\\d+),C(\\d+),()S(${LIST}),B(${LIST})(?:,N(.+)|,)?$`);
const MCELLS = /^R(\d+),C(\d+),M([01]),S(\d+\.\.\d+),B(\d+\.\.\d+),N(.+)$/;
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;

type Shape = (y: number, x: number, radius: number) => boolean;

const isOnCross: Shape = (y, x) => y === 0 || x === 0;
const isOnSaltire: Shape = (y, x) => Math.abs(y) === Math.abs(x);

/** Which cells of the square count, by the letter after "N". Golly's circle reaches half a cell past its radius. */
const SHAPES: Readonly<Record<string, Shape | undefined>> = {
  M: () => true,
  N: (y, x, radius) => Math.abs(y) + Math.abs(x) <= radius,
  C: (y, x, radius) => y * y + x * x <= radius * (radius + 1),
  2: (y, x, radius) => y * y + x * x <= radius * radius,
  B: (y, x) => (y + x) % 2 !== 0,
  D: (y, x) => (y + x) % 2 === 0,
  "+": isOnCross,
  X: isOnSaltire,
  "*": (y, x, radius) => isOnCross(y, x, radius) || isOnSaltire(y, x, radius),
  "#": (y, x) => Math.abs(y) === 1 || Math.abs(x) === 1,
  H: (y, x, radius) => Math.abs(y - x) <= radius,
  A: (y, x, radius) => isOnCross(y, x, radius) || y === x,
  3: (y, x) => (y < 0 && x === 0) || (y === 0 && x < 0) || (y > 0 && y === x),
  L: (y, x, radius) => Math.abs(y) <= radius / 2 && Math.abs(x) <= radius - (y < 0 ? -y - 1 : y),
};

interface Neighborhood {
  readonly offsets: readonly Offset[];
  /** Triangles point up and down in turn, so every other cell has its neighbours upside down. */
  readonly isTriangular: boolean;
}

function neighborhoodOf(shape: string, radius: number, fail: (reason: string) => Error): Neighborhood {
  if (/^[GW]/.test(shape)) throw fail("has a weighted neighbourhood, which cannot be run");
  const reach = shape === "L" ? 2 * radius : radius;
  if (radius < 1 || reach > MAX_OFFSET)
    throw fail(`has a radius of ${radius}, expected 1 to ${shape === "L" ? MAX_OFFSET / 2 : MAX_OFFSET}`);
  const square = offsetsWithin(reach).filter(([y, x]) => y || x);
  const [, digits, grid] = /^@([\dA-F]+)([HL]?)$/.exec(shape) ?? [];
  if (digits?.length === square.length / 4) {
    const offsets = square.filter((_, at) => (Number.parseInt(digits[at >> 2], 16) << (at & 3)) & 8);
    return { offsets, isTriangular: grid === "L" };
  }
  const holds = SHAPES[shape];
  if (holds) return { offsets: square.filter(([y, x]) => holds(y, x, reach)), isTriangular: shape === "L" };
  throw fail(
    `has no known neighbourhood after N; expected one of ${Object.keys(SHAPES).join("")}, or @ and ${square.length / 4} hex digits`,
  );
}

function rangesIn(list: string): number[][] {
  return Array.from(list.matchAll(/(\d+)(?:(?:-|\.\.)(\d+))?/g), ([, least, most = least]) => [
    Number(least),
    Number(most),
  ]);
}

const isIn = (ranges: readonly number[][], count: number): boolean =>
  ranges.some(([least, most]) => count >= least && count <= most);

/** In order, with ranges that touch joined. */
function spellList(ranges: readonly number[][]): string {
  const ends = (side: 0 | 1): number[] =>
    [...new Set(ranges.map((range) => range[side]))]
      .filter((end) => !isIn(ranges, end + 2 * side - 1))
      .sort((a, b) => a - b);
  const lasts = ends(1);
  return `${ends(0).map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`))}`;
}

export const largerThanLife: Family = (typed, fail) => {
  const text = typed.toUpperCase().replace(EVANS, "R$1,C0,M1,S$4..$5,B$2..$3,NM");
  if (!/^R\d+,/.test(text)) return undefined;
  const parts = MCELLS.exec(text) ?? WITH_LISTS.exec(text);
  if (!parts) throw fail("is not spelt as a Larger than Life rule, such as R5,C2,S33-57,B34-45");
  const [, , , middle, , , shape = "M"] = parts;
  const [radius, states] = [Number(parts[1]), checkedStates(Math.max(Number(parts[2]), 2), fail)];
  const [survivals, births] = parts.slice(4, 6).map(rangesIn);
  const { offsets, isTriangular } = neighborhoodOf(shape, radius, fail);
  const [most, cells] = [Math.max(...survivals.flat(), ...births.flat()), offsets.length + Number(middle)];
  if (most > cells) throw fail(`counts ${most} cells, but has ${cells}`);
  if (!middle && [...survivals, ...births].some(([least, greatest]) => least > greatest))
    throw fail("has a range that runs backwards");
  const counts = middle
    ? `M${middle},S${survivals[0].join("..")},B${births[0].join("..")},N${shape}`
    : `S${spellList(survivals)},B${spellList(births)}${shape === "M" ? "" : `,N${shape}`}`;
  const withStates = (count: number): string => `R${radius},C${count === 2 ? 0 : count},${counts}`;
  // A whole square is cheaper to count than its list.
  const upright: Around = shape === "M" ? { radius } : offsets;
  const flipped = offsets.map(([y, x]) => [0 - y, x]);
  return {
    name: withStates(states),
    states,
    withStates,
    next: generations(states, (cell) => {
      const around = isTriangular && cell.evenRow !== cell.evenCol ? flipped : upright;
      return isIn(cell.state === ALIVE ? survivals : births, cell.count(ALIVE, around) + Number(middle) * cell.state);
    }),
  };
};

/** Golly makes a grid at least this many cells each way, under a rule of that name. */
export function leastGridFor(name: string): number {
  return 2 * Number(/^R(\d+),C\d/.exec(name)?.[1] ?? 0) * (name.endsWith(",NL") ? 2 : 1);
}
