// The CSV that a command writes as it goes.
import { extensionOf, isPicture, isUnwritable, namedFormat } from "./boards/out-name";
import { BAD_USAGE, Failure } from "./failure";
import { areOneFile } from "./io/links";
import type { Output } from "./io/output";
import type { Recorder } from "./running";

const BUFFERED_CHARACTERS: number = 1 << 16;
const BUFFERED_MS = 100;

/** A CSV or TSV file, as its name says. Only whole rows are written. */
export class Table {
  private readonly output: Output;
  private readonly separator: string;
  private text: string;
  private due: number = 0;

  constructor(output: Output, name: string | undefined, columns: readonly unknown[]) {
    this.output = output;
    this.separator = namedFormat(name)?.isTabbed ? "\t" : ",";
    this.text = `${columns.join(this.separator)}\n`;
  }

  add(row: readonly unknown[]): void {
    this.text += `${row.join(this.separator)}\n`;
  }

  flush(): Promise<void> {
    const { text } = this;
    this.text = "";
    this.due = performance.now() + BUFFERED_MS;
    return this.output.write(text);
  }

  /** Adds a row at each stop, and writes them now and then. */
  recorder(rowNow: () => readonly unknown[]): Recorder {
    const record = (): Promise<void> | undefined => {
      this.add(rowNow());
      return this.text.length > BUFFERED_CHARACTERS || performance.now() > this.due ? this.flush() : undefined;
    };
    return { record, end: () => this.flush() };
  }
}

/** Refuses a name for a table that asks for another format, or is also that of an input or another output. */
export function checkTableName(
  option: string,
  name: string | undefined,
  others: readonly (string | undefined)[],
): void {
  if (isPicture(name) || isUnwritable(name) || (namedFormat(name)?.format ?? "csv") !== "csv")
    throw new Failure(`${option} gives text, as .csv or .tsv, and no .${extensionOf(name)} file`, BAD_USAGE);
  if (name !== undefined && name !== "-" && others.some((other) => other && areOneFile(other, name)))
    throw new Failure(
      `${option} needs a file of its own, apart from the inputs${option === "--out" ? "" : " and --out"}`,
      BAD_USAGE,
    );
}
