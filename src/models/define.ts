import { invalidArgument } from "../board/checks";
import { GridError } from "../errors/grid-error";
import { stringOf, type Text, utf8Of } from "../text/encoding";
import { type Definition, readModel } from "./read";
import type { Model } from "./types";

const MAX_CHARACTERS = 100_000;
/** In UTF-8 or UTF-16. */
const MOST_BYTES_A_CHARACTER = 4;

const definitions: WeakMap<Model, Definition> = new WeakMap();
const originals: WeakMap<Model, Model> = new WeakMap();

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
  definitions.set(model, definition);
  return model;
}

/** A model that has been copied, or comes from another copy of the library, is read again. Only its text is trusted. */
export function checkedModel(model: Model): Model {
  if (definitions.has(model)) return model;
  if (typeof model?.text !== "string") throw invalidArgument("model", "what defineModel gave", model);
  if (originals.get(model)?.text !== model.text) originals.set(model, defineModel(model.text));
  return originals.get(model) as Model;
}

export function definitionOf(model: Model): Definition {
  return definitions.get(checkedModel(model)) as Definition;
}
