// What a link to a model holds.
import type { Link } from "../code/link";
import { COLORMAPS, type Doc, type Look, lookOf, plainDoc } from "./doc";

const MAX_PARAMS = 10_000;

const isNumber = (text: string): boolean => text !== "" && Number.isFinite(Number(text));
const isCount = (text: string): boolean => /^[1-9]\d*$/.test(text);

export function linkTo(doc: Doc): [fields: Record<string, string>, what: string] {
  const { code, params, example = "", rows, cols, seed, speed, field } = doc;
  const { colormap, low = "", high = "" } = lookOf(doc, field);
  const start = {
    params: `${params.map((param) => param.join(":"))}`,
    rows: `${rows}`,
    cols: `${cols}`,
    seed: `${seed}`,
  };
  // The last field is a word from a list, so that a cut shows.
  const fields = { code, example, ...start, speed: `${speed}`, field, low: `${low}`, high: `${high}`, colormap };
  const lacks = doc.maps.length > 0 ? "neither painting nor your file's cells: Save .npz has those" : "no painting";
  return [fields, `the model, its parameters and its seed, but ${lacks}`];
}

export function linkedDoc(link: Link): Doc {
  const [rows, cols] = ["rows", "cols"].map((name) => Number(link.field(name, isCount)));
  const params = link
    .list("params", MAX_PARAMS, (text) => isNumber(text.split(":")[1] ?? ""))
    .map((text) => [text.split(":")[0], Number(text.split(":")[1])] as const);
  const [low, high] = ["low", "high"]
    .map((name) => link.field(name, (text) => text === "" || isNumber(text)))
    .map((text) => (text === "" ? undefined : Number(text)));
  const field = link.field("field");
  const colormap = link.field("colormap", (text) => COLORMAPS.some((name) => name === text)) as Look["colormap"];
  return {
    ...plainDoc("From a link", link.code, { rows, cols }),
    good: link.code,
    example: link.field("example"),
    seed: link.seed,
    speed: Number(link.field("speed", isNumber)),
    params,
    field,
    looks: [[field, { colormap, low, high }]],
  };
}
