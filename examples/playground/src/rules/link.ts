// What a link to a rule holds.
import type { Link } from "../code/link";
import { type Doc, SIDES } from "./doc";

const MAX_STATES = 128;

export function linkTo(doc: Doc): [fields: Record<string, string>, what: string] {
  const { code, colors, weights, edges, example = "", side, seed, isBlank } = doc;
  // The last field is one that a link must have, so that a cut shows.
  const start = { ...(isBlank && { empty: "1" }), size: `${side}`, seed: `${seed}`, edges };
  const fields = { code, colors: `${colors}`, weights: `${weights}`, example, ...start };
  return [fields, `the rule and its ${isBlank ? "empty board" : "start"}, but no painting`];
}

export function linkedDoc(link: Link): Doc {
  return {
    name: "From a link",
    code: link.code,
    colors: link.list("colors", MAX_STATES, (text) => /^#[\da-f]{6}$/i.test(text)),
    weights: link.list("weights", MAX_STATES, (text) => Number(text) >= 0 && Number(text) < Infinity).map(Number),
    example: link.field("example"),
    side: Number(link.field("size", (text) => SIDES.includes(Number(text)))),
    seed: link.seed,
    edges: link.field("edges", (text) => ["wrap", "dead", "alive"].includes(text)) as Doc["edges"],
    isBlank: link.has("empty"),
    isForeign: true,
    paintings: [],
  };
}
