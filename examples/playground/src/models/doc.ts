// A model, the grid that it starts from, and how that is shown.
import type { Size } from "gridblast";
import type { Sketch } from "../code/sketch";
import { linesOf } from "../code/text";
import { randomSeed } from "../shell/engines";
import { shapeOf } from "../shell/words";
import { type Brushed, detailsOf } from "../viewport/stroke";
import type { Work } from "../work/store";
import { EXAMPLES, type Example } from "./examples";

export const COLORMAPS = ["viridis", "magma", "coolwarm", "grey"] as const;

export type Painting = Brushed & { readonly field: string; readonly value: number };

/** An end of the range that is left out follows the field. */
export interface Look {
  readonly colormap: (typeof COLORMAPS)[number];
  readonly low?: number;
  readonly high?: number;
}

/** Pairs, since a model's names may be any that an object has already. */
type ByName<Value> = readonly (readonly [name: string, value: Value])[];

export interface Doc extends Sketch, Size {
  /** The last code that gave a model. */
  readonly good?: string;
  /** Those that were moved from their values in the code. */
  readonly params: ByName<number>;
  /** The fields that start from the work's file, which is a model's save, and the name of the file that each came in. */
  readonly maps: ByName<string>;
  readonly paintings: readonly Painting[];
  /** The one on show. */
  readonly field: string;
  readonly looks: ByName<Look>;
  readonly speed: number;
  /** Whether it came from a file of the visitor's. */
  readonly isOpened?: boolean;
}

export function withNamed<Value>(list: ByName<Value>, name: string, value: Value): ByName<Value> {
  return [...new Map(list).set(name, value)];
}

export function lookOf({ looks }: Pick<Doc, "looks">, field: string): Look {
  return new Map(looks).get(field) ?? { colormap: "viridis" };
}

/** Code with nothing done to it. */
export function plainDoc(name: string, code: string, { rows, cols }: Size): Doc {
  const untouched = { params: [], maps: [], paintings: [], field: "", looks: [] };
  return { name, code, rows, cols, seed: randomSeed(), speed: 4, ...untouched };
}

export function exampleDoc(example: string): Doc {
  const { name, code, field, look, speed, rows, cols } = EXAMPLES[example];
  return { ...plainDoc(name, code, { rows, cols }), good: code, example, field, looks: [[field, look]], speed };
}

export function exampleOf({ example = "" }: Doc): Example | undefined {
  return Object.hasOwn(EXAMPLES, example) ? EXAMPLES[example] : undefined;
}

export function workOf(doc: Doc): Work<Doc> {
  const { name, code, params, maps, paintings, isOwn = false, isOpened = false } = doc;
  const marks = [code === (exampleOf(doc) ?? doc).code ? [] : "changed", paintings.length > 0 ? "painted" : []];
  const details = [
    params.map((param) => param.join(" ")).join(", ") || "first parameters",
    [...new Set(maps.map(([, file]) => file))].join(", ") || "no map",
    ...detailsOf(paintings),
    ...linesOf(code),
    `seed ${doc.seed}`,
  ];
  const title = [name, ...marks.flat(), shapeOf(doc)].join(", ");
  // Without maps, the file is no longer wanted.
  return {
    doc,
    ...(maps.length === 0 && { file: undefined }),
    title,
    details,
    isOwn: isOwn || isOpened,
    isUntouched: !isOwn,
  };
}
