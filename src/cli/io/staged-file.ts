// A result is written to a temporary file, and reaches its own only when it is complete.

import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { beforeExit } from "../cleanup";
import { beside } from "./links";

const COPY_BYTES: number = 1 << 20;
const PRIVATE = 0o600;

interface Temporary {
  readonly fd: number;
  close(): void;
}

export interface StagedFile extends Temporary {
  /** It does not wait, so no signal is handled halfway. */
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
  return { fd, close };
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

/** For a regular file that is there. */
export function stageChange(path: string): StagedFile {
  const canBackUp = isReadable(path);
  const file = fs.openSync(path, canBackUp ? fs.constants.O_RDWR : fs.constants.O_WRONLY);
  const result = privateTemporary(path);
  let backup: Temporary | undefined;
  return {
    fd: result.fd,
    commit(): void {
      backup = canBackUp ? privateTemporary(path) : undefined;
      overwrite(file, result.fd, backup?.fd);
    },
    close(): void {
      backup?.close();
      result.close();
      fs.closeSync(file);
    },
  };
}

/** For a file that is not there yet. */
export function stageCreation(path: string): StagedFile {
  const name = beside(path, temporaryName(path));
  const temporary = openTemporary(name);
  return {
    ...temporary,
    commit(): void {
      fs.fsyncSync(temporary.fd);
      fs.renameSync(name, path);
    },
  };
}
