// A rule, and the board that it starts from.
import type { Rule } from "gridblast";
import { REWRITTEN, type Sketch } from "../code/sketch";
import { isRewrite, linesOf } from "../code/text";
import { randomSeed } from "../shell/engines";
import { shapeOf } from "../shell/words";
import { type Brushed, detailsOf } from "../viewport/stroke";
import type { Work } from "../work/store";
import { EXAMPLES, type Example } from "./examples";

export const SIDES: readonly number[] = [64, 256, 1024, 2048, 4096, 8192];

export type Painting = Brushed & { readonly state: number };

/** Its example gives the scene. */
export interface Doc extends Sketch, Pick<Example, "colors" | "weights" | "edges"> {
  readonly side: number;
  /** The last code that gave a rule, and that rule. */
  readonly good?: { readonly code: string; readonly rule: Rule };
  /** Whether the code came from a link or a file, and the visitor has not yet agreed to run it. */
  readonly isForeign?: boolean;
  /** Whether it starts with nothing but its paintings. */
  readonly isBlank?: boolean;
  readonly paintings: readonly Painting[];
}

export function exampleDoc(example: string, side: number): Doc {
  const { name, code, colors, weights, edges } = EXAMPLES[example];
  return { name, code, colors, weights, edges, example, side, seed: randomSeed(), paintings: [] };
}

export function exampleOf({ example = "" }: Doc): Example | undefined {
  return Object.hasOwn(EXAMPLES, example) ? EXAMPLES[example] : undefined;
}

/** What goes with an example, once other code has taken the place of the code that ran. */
export function leavingExample(doc: Doc, code: string): Partial<Doc> {
  const example = exampleOf(doc);
  if (!example || !doc.good || !isRewrite(doc.good.code, code)) return {};
  // The shares that go with a scene may leave nothing without it.
  return example.scene && `${doc.weights}` === `${example.weights}` ? { ...REWRITTEN, weights: [] } : REWRITTEN;
}

export function statesOf({ good, weights }: Doc): number {
  return good?.rule.states ?? Math.max(2, weights.length);
}

/** A new state has no share; but where none has, all have the same. */
export function weightsOf(doc: Doc): number[] {
  const weights = Array.from({ length: statesOf(doc) }, (_, state) => doc.weights[state] ?? 0);
  return weights.some((weight) => weight > 0) ? weights : weights.fill(1);
}

/** States with no colour of their own go round the wheel. */
export function colorsOf(doc: Doc): string[] {
  const states = statesOf(doc);
  return Array.from({ length: states }, (_, state) => {
    if (state === 0 && states < 8) return doc.colors[0] ?? "#1c2130";
    const turn = (third: number): number => 2 * Math.PI * (state / states + third / 3);
    const channels = [0, 1, 2].map((third) => Math.round(150 + 95 * Math.cos(turn(third))).toString(16));
    return doc.colors[state] ?? `#${channels.join("")}`;
  });
}

export function workOf(doc: Doc): Work<Doc> {
  const { good, side, paintings, isOwn = false } = doc;
  const name = good && good.rule.name !== "custom" ? good.rule.name : doc.name;
  const marks = [doc.code === (exampleOf(doc) ?? doc).code ? [] : "changed", paintings.length > 0 ? "painted" : []];
  const start = doc.isBlank ? "empty start" : `seed ${doc.seed}`;
  const looks = [`edges ${doc.edges}`, `shares ${doc.weights.join(" ")}`, `colours ${doc.colors.join(" ")}`];
  const details = [...detailsOf(paintings), ...looks, ...linesOf(doc.code), start];
  return { doc, title: [name, ...marks.flat(), shapeOf({ rows: side, cols: side })].join(", "), details, isOwn };
}
