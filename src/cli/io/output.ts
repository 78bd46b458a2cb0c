import * as fs from "node:fs";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import { promisify } from "node:util";
import { OutputClosed, systemFailure } from "../failure";
import { followLinks } from "./links";
import { type StagedFile, stageChange, stageCreation } from "./staged-file";

const [STDOUT, STDERR] = [1, 2];
const STDOUT_NAMES: readonly unknown[] = [undefined, "-", "/dev/stdout"];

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

function openDestination(name: string | undefined): Destination {
  if (name === undefined) return standardStream(STDOUT);
  const old = fs.statSync(name, { throwIfNoEntry: false });
  const { path, descriptor } = followLinks(name);
  if (descriptor === STDOUT || descriptor === STDERR) return standardStream(descriptor);
  // The system says what is wrong with a folder's name, or with none.
  if (descriptor !== undefined || (old ? !old.isFile() : /(^|\/)$/.test(path))) return specialFile(name);
  return regularFile(() => (old ? stageChange(path) : stageCreation(path)));
}

/** Gives `produce` the file that `--out` names, or standard output. A file changes only if all goes well. */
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
    await produce({ ...destination, write: (data) => attempt(() => destination.write(data)) });
    await attempt(() => destination.commit?.());
  } finally {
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
