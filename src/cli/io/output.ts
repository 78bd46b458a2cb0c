import * as fs from "node:fs";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import { promisify } from "node:util";
import { type Failure, systemFailure } from "../failure";
import { followLinks } from "./links";
import { type StagedFile, stageChange, stageCreation } from "./staged-file";

const [STDOUT, STDERR] = [1, 2];
const STDOUT_NAMES: readonly unknown[] = [undefined, "-", "/dev/stdout"];
const CLOSED_PIPE: readonly unknown[] = ["EPIPE", "ECONNRESET"];

/** Where results go. */
export interface Output {
  readonly isStandard: boolean;
  readonly isTerminal: boolean;
  write(data: Uint8Array | string): Promise<void>;
}

interface Destination extends Output {
  commit?(): Promise<void>;
  close?(): void;
}

const writeFully: (fd: number, data: Uint8Array | string) => Promise<void> = promisify(fs.writeFile);

function standardStream(fd: number): Destination {
  const stream = fd === STDOUT ? process.stdout : process.stderr;
  // Node's stream for a file ignores a short write, which is how a full disk first shows.
  const isFile = fs.fstatSync(fd).isFile();
  return {
    isStandard: fd === STDOUT,
    isTerminal: stream.isTTY === true,
    write: (data: Uint8Array | string): Promise<void> =>
      isFile
        ? writeFully(fd, data)
        : new Promise((done, fail) => stream.write(data, (error) => (error ? fail(error) : done()))),
  };
}

/** A device, a pipe, or a file that is already open under a name such as /dev/fd/3: it is added to, not replaced. */
function specialFile(path: string): Destination {
  const fd = fs.openSync(path, "a");
  return {
    isStandard: false,
    isTerminal: isatty(fd),
    write: (data) => writeFully(fd, data),
    close: () => fs.closeSync(fd),
  };
}

/**
 * While there is a temporary file to remove, a signal must wait for its listener, which cannot run during a long
 * computation. So the file is only tried now, and made when the first result comes.
 */
function regularFile(stage: () => StagedFile): Destination {
  stage().close();
  let file: StagedFile | undefined;
  const staged = (): StagedFile => {
    file ??= stage();
    return file;
  };
  return {
    isStandard: false,
    isTerminal: false,
    write: (data) => writeFully(staged().fd, data),
    async commit(): Promise<void> {
      await promisify(fs.fsync)(staged().fd);
      staged().commit();
    },
    close: () => file?.close(),
  };
}

/** A file that keeps what has been written, however the run ends. An old one lasts until the first write. */
function growingFile(path: string, stage: () => StagedFile): Destination {
  stage().close();
  let fd: number | undefined;
  return {
    isStandard: false,
    isTerminal: false,
    // It does not wait, so no signal is handled halfway.
    async write(data): Promise<void> {
      fd ??= fs.openSync(path, "w");
      fs.writeFileSync(fd, data);
    },
    close: () => void (fd === undefined || fs.closeSync(fd)),
  };
}

function openDestination(name: string | undefined, isGrowing: boolean): Destination {
  if (name === undefined) return standardStream(STDOUT);
  const old = fs.statSync(name, { throwIfNoEntry: false });
  const { path, descriptor } = followLinks(name);
  if (descriptor === STDOUT || descriptor === STDERR) return standardStream(descriptor);
  // The system says what is wrong with a folder's name, or with none.
  if (descriptor !== undefined || (old ? !old.isFile() : /(^|\/)$/.test(path))) return specialFile(name);
  const stage = (): StagedFile => (old ? stageChange(path) : stageCreation(path));
  return isGrowing ? growingFile(path, stage) : regularFile(stage);
}

/** Nobody reads any of our outputs now, so the work can stop. That is no fault. */
class NoReader extends Error {}

/** The outputs that are open and still read, by name; `undefined` is standard output. */
const read: Set<string | undefined> = new Set();

/**
 * Gives `produce` the file that `--out` names, or standard output. A file changes only if all goes well, unless it
 * `isGrowing`. A pipe that is closed takes no more, and the work goes on for any other output.
 */
export async function withOutput(
  out: string | undefined,
  produce: (output: Output) => Promise<void>,
  { isGrowing = false }: { isGrowing?: boolean } = {},
): Promise<void> {
  const path = STDOUT_NAMES.includes(out) ? undefined : out;
  const failure = (error: unknown): Failure => systemFailure(`write ${path ?? "standard output"}`, error);
  let destination: Destination;
  try {
    destination = openDestination(path, isGrowing);
  } catch (error) {
    throw failure(error);
  }
  async function write(data: Uint8Array | string): Promise<void> {
    try {
      if (read.has(path)) await destination.write(data);
    } catch (error) {
      if (!CLOSED_PIPE.includes((error as NodeJS.ErrnoException).code)) throw failure(error);
      read.delete(path);
    }
    if (read.size === 0) throw new NoReader();
  }
  const isFirst = !read.has(path);
  read.add(path);
  try {
    await produce({ ...destination, write });
    await destination.commit?.().catch((error: unknown) => Promise.reject(failure(error)));
  } catch (error) {
    if (!(error instanceof NoReader)) throw error;
  } finally {
    if (isFirst) read.delete(path);
    destination.close?.();
  }
}

export async function writeParts(output: Output, parts: Iterable<Uint8Array | string>): Promise<void> {
  for (const part of parts) {
    await output.write(part);
    // Writes to a pipe or terminal never wait, so nothing else would give a signal its turn.
    await setImmediate();
  }
}
