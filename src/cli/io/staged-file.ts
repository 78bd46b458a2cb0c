// A result is written to a temporary file, and reaches its own only when it is complete.

import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { beforeExit } from "../cleanup";
import { beside } from "./links";

const COPY_BYTES: number = 1 << 20;
const PRIVATE = 0o600;

interface Temporary {
  readonly path: string;
  readonly fd: number;
  close(): void;
}

export interface StagedFile extends Omit<Temporary, "path"> {
  /** For a file that is synced. It does not wait, so no signal is handled halfway. */
  commit(): void;
}

function temporaryName(path: string): string {
  return `.${basename(path).slice(0, 48)}.${randomBytes(6).toString("hex")}.tmp`;
}

function openTemporary(path: string, mode?: number): Temporary {
  let fd: number | undefined;
  const close = beforeExit(() => {
    if (fd === undefined) return;
    fs.closeSync(fd);
    if (fs.existsSync(path)) fs.unlinkSync(path);
  });
  try {
    fd = fs.openSync(path, "wx+", mode);
  } catch (error) {
    close();
    throw error;
  }
  return { path, fd, close };
}

/** Copies the bytes from `start` to `end` to the same place in another file. */
function copy(from: number, to: number, start: number, end: number): void {
  const buffer = new Uint8Array(Math.min(end - start, COPY_BYTES));
  for (let at = start; at < end; ) {
    const count = fs.readSync(from, buffer, 0, Math.min(buffer.length, end - at), at);
    if (count === 0) throw new Error("another program changed it meanwhile");
    at += fs.writeSync(to, buffer, 0, count, at);
  }
}

/** Beside the file if its folder allows, since that is where there is room for it. */
function privateTemporary(path: string): Temporary {
  try {
    return openTemporary(beside(path, temporaryName(path)), PRIVATE);
  } catch {
    return openTemporary(join(tmpdir(), temporaryName(path)), PRIVATE);
  }
}

/**
 * Copies a result into the file itself, which so keeps its owner, links and attributes. What needs new room goes
 * first, as the likeliest to fail. What is overwritten is saved in `backup`, and put back after a failure.
 */
function overwrite(file: number, result: number, backup: number | undefined): void {
  const [oldSize, newSize] = [file, result].map((fd) => fs.fstatSync(fd).size);
  const overlap = Math.min(oldSize, newSize);
  if (backup !== undefined) copy(file, backup, 0, overlap);
  let isTouched = false;
  try {
    copy(result, file, overlap, newSize);
    isTouched = true;
    copy(result, file, 0, overlap);
    fs.fsyncSync(file);
    fs.ftruncateSync(file, newSize);
  } catch (error) {
    fs.ftruncateSync(file, oldSize);
    if (isTouched && backup !== undefined) copy(backup, file, 0, overlap);
    throw error;
  }
}

function isReadable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** Renames a result over a file, unless the file would so lose its other names or its owner, or its folder refuses. */
function replace(path: string, { nlink, uid, gid, mode }: fs.Stats, result: Temporary): boolean {
  if (nlink > 1 || dirname(result.path) !== dirname(path)) return false;
  try {
    fs.fchownSync(result.fd, uid, gid);
    fs.fchmodSync(result.fd, mode);
    fs.renameSync(result.path, path);
    return true;
  } catch {
    return false;
  }
}

/** For a regular file that is there. */
export function stageChange(path: string): StagedFile {
  const access = isReadable(path) ? fs.constants.O_RDWR : fs.constants.O_WRONLY;
  // A rename would not ask whether the file may be written.
  fs.closeSync(fs.openSync(path, access));
  const result = privateTemporary(path);
  return {
    ...result,
    commit(): void {
      if (replace(path, fs.statSync(path), result)) return;
      const backup = access === fs.constants.O_RDWR ? privateTemporary(path) : undefined;
      const file = fs.openSync(path, access);
      try {
        overwrite(file, result.fd, backup?.fd);
      } finally {
        fs.closeSync(file);
        backup?.close();
      }
    },
  };
}

/** For a file that is not there yet. */
export function stageCreation(path: string): StagedFile {
  const result = openTemporary(beside(path, temporaryName(path)));
  return { ...result, commit: () => fs.renameSync(result.path, path) };
}
