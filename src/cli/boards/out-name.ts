// What the name after --out asks for.

import { extname } from "node:path";
import { InvalidArgumentError } from "commander";
import type { Target } from "../../files/registry";
import { FORMATS, holds, TARGETS_BY_EXTENSION } from "../../files/registry";
import { BAD_USAGE, Failure } from "../failure";

const UNWRITABLE =
  /^(jpe?g|jfif|jxl|gif|bmp|tiff?|tga|webp|avif|heic|ico|psd|ppm|pam|svg|eps|pdf|mp4|webm|xlsx?|ods|docx?|rtf|npz|mat|pkl|parquet|h5|hdf5|nc|sqlite|mc|mcl|lif|zip|t?gz|bz2|xz|zst|7z|rar|tar)$/;

export function extensionOf(name: string | undefined): string {
  return extname(name ?? "")
    .slice(1)
    .toLowerCase();
}

/** Whether the name asks for a well-known format that is not among the boards'. */
export function isUnwritable(name: string | undefined): boolean {
  return UNWRITABLE.test(extensionOf(name)) && !TARGETS_BY_EXTENSION.has(extensionOf(name));
}

export function listedExtensions(own: readonly string[] = []): string {
  return [...TARGETS_BY_EXTENSION.keys(), ...own].map((extension) => `.${extension}`).join(", ");
}

/** Parses the option, so that a name is refused before any work is done. A command may write some kinds of its `own`. */
export function outName(own: readonly string[] = []): (name: string) => string {
  return (name) => {
    const extension = extensionOf(name);
    if (!isUnwritable(name) || own.includes(extension)) return name;
    throw new InvalidArgumentError(`Cannot write a .${extension} file. Expected one of ${listedExtensions(own)}.`);
  };
}

/** The format of a board under that name, unless it is to be a picture or what standard output would get. */
export function namedFormat(out: string | undefined): Target | undefined {
  return ["png", "txt"].includes(extensionOf(out)) ? undefined : TARGETS_BY_EXTENSION.get(extensionOf(out));
}

export function isPicture(out: string | undefined): boolean {
  return extensionOf(out) === "png";
}

/** For an option whose result is a report and no board. */
export function refuseBinary(out: string | undefined, option: string): void {
  const format = namedFormat(out)?.format;
  // --json says the format itself, under any name but a picture's.
  if (isPicture(out) || extensionOf(out) === "gif" || (option !== "--json" && format && FORMATS[format].isBinary)) {
    throw new Failure(`${option} gives text, so --out cannot name a .${extensionOf(out)} file`, BAD_USAGE);
  }
}

/** For labels and steps, which take more than a byte. */
export function refuseForWords(out: string | undefined): void {
  const target = namedFormat(out);
  if (!target || holds(target, "integers", "numbers")) return;
  throw new Failure(
    `a .${extensionOf(out)} file cannot hold labels or steps; use .npy, .csv, .json, or .png for a picture`,
    BAD_USAGE,
  );
}
