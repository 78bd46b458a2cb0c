import { describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { invalidArgument } from "./checks";

const COMPARED_LETTERS = 40;
/** The share of a word's letters that a slip may change. */
const NEAR = 0.4;
/** What people and other libraries call one thing. */
const SENSES: readonly RegExp[] = [
  /^(wrap|edge|tor(us|oid)|periodic|bo(undar|rder))/,
  /^(conn|(allow)?diag(onals?)?$|neighbo)/,
  /^(through|wall|obstacle|block|walkable|passable|open)/,
  /^(density|weight|probab)/,
  /^(rows|height)$/,
  /^(cols|columns|width)$/,
];

/** The fewest letters to add, drop or change to turn one word into the other. */
function editDistance(a: string, b: string): number {
  let distances = Array.from({ length: b.length + 1 }, (_, length) => length);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, distances[j + 1] + 1, distances[j] + (a[i] === b[j] ? 0 : 1)));
    }
    distances = next;
  }
  return distances[b.length];
}

/** The option that was meant, by sense or else by spelling. */
export function nearest(name: string, names: readonly string[]): string | undefined {
  const typed = name.slice(0, COMPARED_LETTERS).toLowerCase();
  const sense = SENSES.find((words) => words.test(typed));
  const distance = (known: string): number => {
    const plain = known.toLowerCase();
    if (plain !== typed && sense?.test(plain)) return 0;
    const isCutShort = typed.length > 2 && plain.startsWith(typed);
    return isCutShort ? NEAR : editDistance(typed, plain) / Math.max(typed.length, known.length);
  };
  return names.filter((known) => distance(known) <= NEAR).sort((a, b) => distance(a) - distance(b))[0];
}

/** Returns the options, so that they can be checked and taken apart in one step. `undefined` is as good as left out. */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options,
  names: readonly string[],
): Options {
  if (typeof options !== "object" || options === null) throw invalidArgument("options", "an object", options);
  const refuse = (fault: string, advice: string = `it takes { ${names.join(", ")} }`): never => {
    throw new GridError("INVALID_ARGUMENT", `${caller} ${fault}; ${advice}`);
  };
  if (Array.isArray(options) || ArrayBuffer.isView(options)) refuse("got an array where its options belong");
  for (const name in options) {
    if (names.includes(name) || options[name] === undefined) continue;
    if (ArrayBuffer.isView((options as { cells?: unknown }).cells) && "rows" in options) {
      refuse("got a board where its options belong", names.includes("board") ? "pass { board }" : undefined);
    }
    const meant = nearest(name, names);
    refuse(`has no option ${describe(name)}`, meant && `the nearest is "${meant}"`);
  }
  return options;
}
