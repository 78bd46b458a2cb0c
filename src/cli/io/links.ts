import { lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

const MAX_LINKS = 40;

/** Where a name leads: a path that is no link, or a descriptor that is already open. */
export interface LinkEnd {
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
export function followLinks(name: string): LinkEnd {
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

/** Whether two names lead to one regular file, which need not be there yet. */
export function areOneFile(...names: [string, string]): boolean {
  const [first, second] = names.map((name) => {
    try {
      const stats = statSync(name, { throwIfNoEntry: false, bigint: true });
      if (stats) return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
      const { path } = followLinks(name);
      return join(realpathSync.native(dirname(path)), basename(path));
    } catch {
      // Opening it will say what is wrong.
      return undefined;
    }
  });
  return first !== undefined && first === second;
}
