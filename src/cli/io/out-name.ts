// What the name after --out asks for.

import { extname } from "node:path";
import { InvalidArgumentError } from "commander";
import { FORMATS as FILE_FORMATS } from "../../files/registry";
import type { BoardFormat, Details } from "../../files/types";
import { BAD_USAGE, Failure } from "../failure";

export interface NamedFormat extends Details {
  readonly format: BoardFormat;
}

const FORMATS: ReadonlyMap<string, NamedFormat> = new Map<string, NamedFormat>([
  ["npy", { format: "npy" }],
  ["csv", { format: "csv" }],
  ["tsv", { format: "csv", isTabbed: true }],
  ["asc", { format: "asc" }],
  ["json", { format: "json" }],
  ["pbm", { format: "pnm", isBitmap: true }],
  ["pgm", { format: "pnm" }],
  ["pnm", { format: "pnm" }],
  ["map", { format: "map" }],
  ["rle", { format: "rle" }],
  ["cells", { format: "cells" }],
]);

const UNWRITABLE =
  /^(jpe?g|jfif|jxl|gif|bmp|tiff?|tga|webp|avif|heic|ico|psd|ppm|pam|svg|eps|pdf|mp4|webm|xlsx?|ods|docx?|rtf|npz|mat|pkl|parquet|h5|hdf5|nc|sqlite|mc|mcl|lif|zip|t?gz|bz2|xz|zst|7z|rar|tar)$/;

export function extensionOf(name: string | undefined): string {
  return extname(name ?? "")
    .slice(1)
    .toLowerCase();
}

/** Parses the option, so that a name is refused before any work is done. */
export function outName(name: string): string {
  return outNameOr([], name);
}

/** For a command that also writes files of its own kinds. */
export function outNameOr(ownExtensions: readonly string[], name: string): string {
  if (!UNWRITABLE.test(extensionOf(name)) || ownExtensions.includes(extensionOf(name))) return name;
  const known = ["png", ...FORMATS.keys(), ...ownExtensions].map((extension) => `.${extension}`).join(", ");
  throw new InvalidArgumentError(`Cannot write a .${extensionOf(name)} file. Expected ${known} or .txt.`);
}

/** The format of a board under that name, unless it is to be a picture or what standard output would get. */
export function namedFormat(out: string | undefined): NamedFormat | undefined {
  return FORMATS.get(extensionOf(out));
}

export function isPicture(out: string | undefined): boolean {
  return extensionOf(out) === "png";
}

/** For an option whose result is a report and no board. */
export function refuseBinary(out: string | undefined, option: string): void {
  const format = namedFormat(out)?.format;
  // --json says the format itself, under any name but a picture's.
  if (isPicture(out) || extensionOf(out) === "gif" || (option !== "--json" && (format === "npy" || format === "pnm"))) {
    throw new Failure(`${option} gives text, so --out cannot name a .${extensionOf(out)} file`, BAD_USAGE);
  }
}

/** For labels and steps, which take more than a byte. */
export function refuseForWords(out: string | undefined): void {
  const format = namedFormat(out)?.format;
  if (!format || FILE_FORMATS[format].takesWords) return;
  throw new Failure(
    `a .${extensionOf(out)} file cannot hold labels or steps; use .npy, .csv, .json, or .png for a picture`,
    BAD_USAGE,
  );
}
