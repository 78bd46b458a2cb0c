// Names. They are checked once, as the text is read, so a slip is found even where nothing is worked out.
import type { ArrayPattern, Pattern } from "acorn";
import { nearest } from "../../board/options";
import { counted } from "../../errors/describe";
import { fail } from "./fault";
import { kindInWords, type Value } from "./values";

export interface Variable {
  readonly name: string;
  /** How many branches were open where it was declared. */
  readonly branchDepth: number;
  value: Value;
}

/** The names of one block or function. */
export class Block {
  private readonly outer: Block | undefined;
  private readonly kinds: Map<string, "const" | "let"> = new Map();

  constructor(outer?: Block) {
    this.outer = outer;
  }

  declare(name: string, kind: "const" | "let"): void {
    this.kinds.set(name, kind);
  }

  /** How it was declared, and how many blocks out. */
  find(name: string): { kind: "const" | "let"; hops: number } | undefined {
    const kind = this.kinds.get(name);
    const found = kind ? { kind, hops: -1 } : this.outer?.find(name);
    return found && { kind: found.kind, hops: found.hops + 1 };
  }

  names(): string[] {
    return [...this.kinds.keys(), ...(this.outer?.names() ?? [])];
  }
}

/** The values of a block's names, in one run of it. */
export class Scope {
  private readonly outer: Scope | undefined;
  private readonly variables: Map<string, Variable> = new Map();

  constructor(outer?: Scope) {
    this.outer = outer;
  }

  get(name: string, hops: number): Variable {
    if (hops > 0) return (this.outer as Scope).get(name, hops - 1);
    return this.variables.get(name) ?? fail(`${name} is used before it has a value; move its declaration up`);
  }

  bind(parts: readonly Part[], branchDepth: number = 0): void {
    for (const [name, value] of parts) this.variables.set(name, { name, branchDepth, value });
  }
}

export type Part = readonly [name: string, value: Value];

/** The names of a pattern, each with its part of a value. */
export function partsOf(pattern: Pattern, value: Value): Part[] {
  if (pattern.type === "Identifier") return [[pattern.name, value]];
  const { elements } = pattern as ArrayPattern;
  if (value.kind !== "array" || value.items.length < elements.length) {
    const found = value.kind === "array" ? `one of ${value.items.length}` : kindInWords(value);
    fail(
      `this takes apart an array of ${counted(elements.length, "item")}, but got ${found}; give it one for each name`,
      pattern,
    );
  }
  return elements.flatMap((element, index) => (element ? partsOf(element, value.items[index]) : []));
}

export function namesIn(pattern: Pattern): string[] {
  if (pattern.type === "Identifier") return [pattern.name];
  if (pattern.type === "ArrayPattern") return pattern.elements.flatMap((element) => (element ? namesIn(element) : []));
  return fail(
    "only a name or an array of names can be given a value; write x or [a, b], with no default and no dots",
    pattern,
  );
}

/** What people bring from other languages, and what it is here. */
const FOREIGN: ReadonlyMap<string, string> = new Map([
  ["x", "col"],
  ["y", "row"],
  ["t", "generation"],
  ["time", "generation"],
  ["width", "cols"],
  ["height", "rows"],
  ["mean", "average"],
  ["count", "sum(u === 1, 8)"],
  ["chance", "random() < p"],
  ["rand", "random()"],
  ["pi", "Math.PI"],
  ...["nearest", "zero", "wrap", "hex", "square", "diamond", "disc"].map(
    (word) => [word, `"${word}" in quotes`] as const,
  ),
]);

export function unknownName(name: string, known: readonly string[], inMath: string | undefined): never {
  const meant = inMath ?? FOREIGN.get(name) ?? nearest(name, known);
  const declare = "declare it with const, or at the top level with let for a field";
  return fail(`${name} is not defined; ${meant ? `write ${meant}, or ${declare}` : declare}`);
}
