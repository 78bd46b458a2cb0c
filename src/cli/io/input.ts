import { createReadStream, fstatSync, statSync } from "node:fs";
import { isatty } from "node:tty";
import { GridError } from "../../board/errors";
import { MAX_CELLS } from "../../board/types";
import { concatBytes } from "../../text/encoding";
import { Lines } from "../../text/lines";
import { concerning, systemFailure } from "../failure";

/** The longest row that the command line reads or generates. An endless one is refused on reaching it. */
export const MAX_ROW_BYTES: number = 2 ** 26;

const CHUNK_BYTES = 1 << 20;
const STDIN = 0;

/** A file or standard input. */
export class Input {
  readonly name: string;
  bytesRead: number = 0;
  private readonly path: string | undefined;
  private size: number | undefined;

  constructor(file: string | undefined) {
    this.path = file === "-" ? undefined : file;
    this.name = this.path ?? "standard input";
  }

  /** How much has been read, from 0 to 1, where the size is known. */
  get fraction(): number | undefined {
    return this.size ? this.bytesRead / this.size : undefined;
  }

  /**
   * Each chunk lasts until the next is asked for. A pipe's small reads are gathered, so that fewer rows
   * are cut in two, but the first go at once, so that a bad start is refused at once.
   */
  async *chunks(): AsyncGenerator<Uint8Array> {
    const gathered = new Uint8Array(2 * CHUNK_BYTES);
    let length = 0;
    try {
      for await (const part of this.open()) {
        gathered.set(part, length);
        length += part.length;
        if (length < Math.min(this.bytesRead, CHUNK_BYTES)) continue;
        this.bytesRead += length;
        yield gathered.subarray(0, length);
        length = 0;
      }
    } catch (error) {
      throw systemFailure(`read ${this.name}`, error);
    }
    this.bytesRead += length;
    yield gathered.subarray(0, length);
  }

  /** The whole input, for a format that cannot be read as it comes. */
  async readAll(): Promise<Uint8Array> {
    const parts: Uint8Array[] = [];
    const lines = new Lines(MAX_ROW_BYTES);
    for await (const chunk of this.chunks()) {
      parts.push(chunk.slice());
      concerning(this.name, () => {
        if (this.bytesRead > MAX_CELLS)
          throw new GridError("TOO_LARGE", `the text is past the limit of ${MAX_CELLS} bytes`);
        lines.feed(chunk, false);
        while (lines.next());
      });
    }
    return concatBytes(parts);
  }

  private open(): AsyncIterable<Uint8Array> {
    const stats = this.path === undefined ? fstatSync(STDIN) : statSync(this.path);
    if (stats.isFile()) this.size = stats.size;
    if (this.path !== undefined) return createReadStream(this.path, { highWaterMark: CHUNK_BYTES / 4 });
    // Node would give a directory on standard input as empty.
    if (stats.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    if (isatty(STDIN)) process.stderr.write("Reading standard input: end it with Ctrl-D, or name a file.\n");
    return process.stdin;
  }
}
