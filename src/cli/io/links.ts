import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, sep } from "node:path";

const MAX_LINKS = 40;

/** Where a name leads: a path that is no link, or a descriptor that is already open. */
export interface Target {
  readonly path: string;
  readonly descriptor?: number;
}

/** Joins without tidying. Only the system knows what `..` means after a link to a folder. */
export function beside(path: string, name: string): string {
  return `${dirname(path)}${sep}${name}`;
}

function descriptorOf(path: string): number | undefined {
  if (process.platform === "win32" || !/^\d+$/.test(basename(path))) return undefined;
  const folder = realpathSync.native(dirname(path));
  return new RegExp(`^/(dev|proc/${process.pid}(/task/\\d+)?)/fd$`).test(folder) ? Number(basename(path)) : undefined;
}

/** Follows a chain of links to its end, even if nothing is there yet. */
export function followLinks(name: string): Target {
  let path = name;
  for (let hop = 0; hop < MAX_LINKS; hop++) {
    const descriptor = descriptorOf(path);
    if (descriptor !== undefined) return { path, descriptor };
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    const link = readlinkSync(path);
    path = isAbsolute(link) ? link : beside(path, link);
  }
  return { path };
}
