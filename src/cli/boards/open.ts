import { GridError } from "../../errors/grid-error";
import type { OpenFile } from "../../files/open";
import { checkStart, openAsBytes } from "../../files/open";
import { boardFormatOf, FORMATS } from "../../files/registry";
import { Sample } from "../../files/sample";
import type { FileBoard, ReadRequest } from "../../files/types";
import { concerning } from "../failure";
import { Input } from "../io/input";
import { extensionOf } from "./out-name";

/** Enough of a file's start to tell its kind, and to hold its header. */
const START_BYTES = 4096;

export interface BoardFile<Cells = FileBoard> extends OpenFile<Cells> {
  readonly name: string;
}

/** The whole input, unless its start is enough to refuse it. */
export async function sampleOf(input: Input, options: ReadRequest): Promise<Sample> {
  const request = { ...options, name: input.path, extension: extensionOf(input.name) };
  const hasRows = await input.lookAhead((start) =>
    start.length < START_BYTES ? undefined : concerning(input.name, () => checkStart(new Sample(start, request))),
  );
  return new Sample(await input.readAll(hasRows), request);
}

export function boardIn(sample: Sample, { name, note }: Input): BoardFile {
  return { ...concerning(name, () => openAsBytes(sample, note)), name };
}

export async function openBoard(name: string | undefined, options: ReadRequest): Promise<BoardFile> {
  const input = new Input(name);
  return boardIn(await sampleOf(input, options), input);
}

/** Runs a step of reading a game's text. If that fails on a file of another kind, the kind is the cause. */
export function readingGame<Result>(input: Input, step: () => Result): Result {
  return concerning(input.name, () => {
    try {
      return step();
    } catch (error) {
      const format = error instanceof GridError ? boardFormatOf(new Sample(input.head)) : "text";
      // A game's text may look like any of these.
      if (["text", "csv", "cells"].includes(format)) throw error;
      throw new GridError("PARSE", `this is ${FORMATS[format].name}, but this command reads only its game's text`);
    }
  });
}
