import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { beforeExit } from "../cleanup";
import { OutputClosed, systemFailure } from "../failure";

const STDOUT = 1;
const STDOUT_NAMES: readonly unknown[] = ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];
const MAX_LINKS = 40;

/** Where results go. */
export interface Output {
  readonly isTerminal: boolean;
  write(data: Uint8Array | string): Promise<void>;
}

interface Destination extends Output {
  commit(): Promise<void>;
  close(): void;
}

const writeFully: (fd: number, data: Uint8Array | string) => Promise<void> = promisify(fs.writeFile);

function standardOutput(): Destination {
  // Node's stream for a file ignores a short write, which is how a full disk first shows.
  const isFile = fs.fstatSync(STDOUT).isFile();
  return {
    isTerminal: process.stdout.isTTY === true,
    write: (data: Uint8Array | string): Promise<void> =>
      isFile
        ? writeFully(STDOUT, data)
        : new Promise((done, fail) => process.stdout.write(data, (error) => (error ? fail(error) : done()))),
    commit: async (): Promise<void> => undefined,
    close: (): void => undefined,
  };
}

/** A device, a pipe, or a file that is already open under a name such as /dev/fd/3: it is added to, not replaced. */
function specialFile(path: string): Destination {
  const fd = fs.openSync(path, "a");
  return {
    isTerminal: false,
    write: (data: Uint8Array | string): Promise<void> => writeFully(fd, data),
    commit: async (): Promise<void> => undefined,
    close: (): void => fs.closeSync(fd),
  };
}

/** Where a chain of links ends, even if nothing is there yet. */
function followLinks(path: string): string {
  let target = path;
  for (let hop = 0; hop < MAX_LINKS && fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink(); hop++) {
    target = resolve(fs.realpathSync(dirname(target)), fs.readlinkSync(target));
  }
  return target;
}

/** Writes beside the file, and takes its place only when complete. */
function replacedFile(path: string, old: fs.Stats | undefined): Destination {
  const target = followLinks(path);
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const temporary = join(dirname(target), `.${basename(target).slice(0, 48)}.${randomBytes(6).toString("hex")}.tmp`);
  let fd: number | undefined;
  const closeFile = (): void => {
    if (fd !== undefined) fs.closeSync(fd);
    fd = undefined;
  };
  const close = beforeExit(() => {
    closeFile();
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
  });
  fd = fs.openSync(temporary, "wx", old?.mode);
  if (old) fs.fchmodSync(fd, old.mode);
  return {
    isTerminal: false,
    write: (data: Uint8Array | string): Promise<void> => writeFully(fd as number, data),
    async commit(): Promise<void> {
      await promisify(fs.fsync)(fd as number);
      closeFile();
      fs.renameSync(temporary, target);
    },
    close,
  };
}

function openDestination(path: string | undefined): Destination {
  if (path === undefined) return standardOutput();
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const isOpenAlready = /^\/(dev\/(stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/.test(path);
  return old && (isOpenAlready || !old.isFile()) ? specialFile(path) : replacedFile(path, old);
}

/** Gives `produce` the file that `--out` names, or standard output. A file is replaced only if all goes well. */
export async function withOutput(out: string | undefined, produce: (output: Output) => Promise<void>): Promise<void> {
  const path = STDOUT_NAMES.includes(out) ? undefined : out;
  const attempt = async <Result>(step: () => Result | Promise<Result>): Promise<Result> => {
    try {
      return await step();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw code === "EPIPE" || code === "ECONNRESET"
        ? new OutputClosed()
        : systemFailure(`write ${path ?? "standard output"}`, error);
    }
  };
  const destination = await attempt(() => openDestination(path));
  try {
    await produce({
      isTerminal: destination.isTerminal,
      write: (data: Uint8Array | string): Promise<void> => attempt(() => destination.write(data)),
    });
    await attempt(destination.commit);
  } finally {
    destination.close();
  }
}
