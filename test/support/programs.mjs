import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Every place on PATH that has one of these programs. */
export function findPrograms(...names) {
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .filter(existsSync);
}
