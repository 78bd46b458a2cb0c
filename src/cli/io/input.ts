import { createReadStream, fstatSync, statSync } from "node:fs";
import { isatty } from "node:tty";
import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";
import { LINE_FEED } from "../../operations/translate/byte-table";
import { concatBytes } from "../../text/encoding";
import { CARRIAGE_RETURN, Lines, NO_BYTES } from "../../text/lines";
import { concerning, note, systemFailure } from "../failure";
import { asUtf8, unpacked } from "./decode";

/** The longest row that the command line reads or generates. An endless one is refused on reaching it. */
export const MAX_ROW_BYTES: number = 2 ** 26;
/** The longest file that is read whole: all that a typed array holds in Node 20. */
const MAX_FILE_BYTES: number = 2 ** 32 - 1;

const CHUNK_BYTES = 1 << 20;
const HEAD_BYTES = 4096;
const STDIN = 0;

/** A file or standard input, which may be gzipped. Text comes as UTF-8. */
export class Input {
  readonly name: string;
  bytesRead: number = 0;
  /** The first bytes, once they have come. */
  head: Uint8Array = NO_BYTES;
  readonly path: string | undefined;
  private size: number | undefined;
  private readonly source: AsyncGenerator<Uint8Array, void> = this.gather();
  /** Chunks that were looked at, and are still to be handed on. */
  private readonly held: Uint8Array[] = [];

  constructor(file: string | undefined) {
    this.path = file === "-" ? undefined : file;
    this.name = this.path ?? "standard input";
  }

  /** How much has been read, from 0 to 1, where the size is known. */
  get fraction(): number | undefined {
    return this.size && this.bytesRead <= this.size ? this.bytesRead / this.size : undefined;
  }

  readonly note = (message: string, option?: string): void => note(`${this.name}: ${message}`, option);

  /** Each chunk lasts until the next is asked for. */
  async *chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* this.held.splice(0);
      yield* this.source;
    } finally {
      await this.close();
    }
  }

  /** Shows `decide` ever more of the input's start, until it answers or there is no more. None of it is used up. */
  async lookAhead<Answer>(
    decide: (start: Uint8Array, isAll: boolean) => Answer | undefined,
  ): Promise<Answer | undefined> {
    try {
      for (let isAll = false; ; ) {
        const answer = this.held.length > 0 ? decide(concatBytes(this.held), isAll) : undefined;
        if (answer !== undefined || isAll) return answer;
        const { value, done } = await this.source.next();
        if (value) this.held.push(value.slice());
        isAll = done === true;
      }
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /** The whole input, for a format that cannot be read as it comes. */
  async readAll(hasRows: boolean = true): Promise<Uint8Array> {
    let whole = NO_BYTES;
    let length = 0;
    let rowStart = 0;
    for await (const chunk of this.chunks()) {
      concerning(this.name, () => {
        if (length + chunk.length > whole.length) whole = this.grown(whole, length, length + chunk.length);
        whole.set(chunk, length);
        const view = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
        const lastBreak = Math.max(view.lastIndexOf(LINE_FEED), view.lastIndexOf(CARRIAGE_RETURN));
        if (lastBreak >= 0) rowStart = length + lastBreak + 1;
        length += chunk.length;
        if (!hasRows || length - rowStart <= MAX_ROW_BYTES) return;
        // Splitting the lines finds the number of the one that is too long.
        for (const lines = new Lines(MAX_ROW_BYTES).feed(whole.subarray(0, length), true); lines.next(); );
        rowStart = length;
      });
    }
    return whole.subarray(0, length);
  }

  private grown(old: Uint8Array, used: number, needed: number): Uint8Array {
    const size = this.size ?? 0;
    if (Math.max(size, needed) > MAX_FILE_BYTES) {
      throw new GridError("TOO_LARGE", `the file is past the limit of ${MAX_FILE_BYTES} bytes`);
    }
    const larger = allocate(Uint8Array, size >= needed ? size : Math.min(2 * needed, MAX_FILE_BYTES));
    larger.set(old.subarray(0, used));
    return larger;
  }

  /** An open pipe would keep the process alive. */
  private async close(): Promise<void> {
    await this.source.return();
  }

  /** A pipe's small reads are gathered, so that fewer rows are cut in two, but the first go at once, so that a bad start is refused at once. */
  private async *gather(): AsyncGenerator<Uint8Array, void> {
    const gathered = new Uint8Array(2 * CHUNK_BYTES);
    let length = 0;
    try {
      for await (const part of asUtf8(unpacked(this.open()))) {
        if (this.head.length < HEAD_BYTES) this.head = concatBytes([this.head, part.subarray(0, HEAD_BYTES)]);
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

  private open(): AsyncIterable<Uint8Array> {
    const stats = this.path === undefined ? fstatSync(STDIN) : statSync(this.path);
    if (stats.isFile()) this.size = stats.size;
    if (this.path !== undefined) return createReadStream(this.path, { highWaterMark: CHUNK_BYTES / 4 });
    // Node would give a directory on standard input as empty.
    if (stats.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    if (isatty(STDIN)) note(`Reading standard input: end it with ${end}, or name a file.`);
    return process.stdin;
  }
}
