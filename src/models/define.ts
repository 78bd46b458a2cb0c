import { invalidArgument } from "../board/checks";
import { GridError } from "../errors/grid-error";
import { stringOf, type Text, utf8Of } from "../text/encoding";
import { type Definition, readModel } from "./read";
import type { Model } from "./types";

const MAX_CHARACTERS = 100_000;
/** In UTF-8 or UTF-16. */
const MOST_BYTES_A_CHARACTER = 4;

const definitions: WeakMap<Model, { text: string; definition: Definition }> = new WeakMap();

function textOf(source: Text): string {
  const isShort = !(source?.length > MOST_BYTES_A_CHARACTER * (MAX_CHARACTERS + 1));
  const text = isShort && stringOf(utf8Of(source));
  if (text !== false && (text.length <= MAX_CHARACTERS || [...text].length <= MAX_CHARACTERS)) return text;
  const advice = "give a map as a board in the fields option, and not in the text";
  throw new GridError("TOO_LARGE", `a model's text is past the limit of ${MAX_CHARACTERS} characters`, { advice });
}

/** Reads a model from its text, or a file's bytes. The text is never run as JavaScript. */
export function defineModel(source: string | Uint8Array): Model {
  if (typeof source === "function") throw invalidArgument("a model", "text, so put its code in backticks", source);
  const text = textOf(source);
  const definition = readModel(text);
  const model = Object.freeze({
    text,
    fields: Object.freeze([...definition.fields]),
    params: Object.freeze(Object.fromEntries(definition.params)),
  });
  definitions.set(model, { text, definition });
  return model;
}

/** A model that has been copied, or comes from another copy of the library, is read again from its text. */
export function definitionOf(model: Model): Definition {
  if (typeof model?.text !== "string") throw invalidArgument("model", "what defineModel gave", model);
  const known = definitions.get(model);
  if (known?.text === model.text) return known.definition;
  const definition = readModel(textOf(model.text));
  definitions.set(model, { text: model.text, definition });
  return definition;
}
