// The text of a rule or a model.
import { textOf } from "../work/model";

export const MAX_CODE_LENGTH = 100_000;
const MOST_BYTES_A_CHARACTER = 4;
/** Code that keeps less than this share of its lines has been written anew. */
const KINSHIP = 0.25;

/** Those that say something. */
export function linesOf(code: string): string[] {
  return code.split("\n").flatMap((line) => (/\w/.test(line) ? line.trim() : []));
}

/** Whether other code has taken its place: few of its lines are left, and little of its start and end. */
export function isRewrite(before: string, after: string): boolean {
  const [old, present] = [linesOf(before), new Set(linesOf(after))];
  const kept = old.filter((line) => present.has(line));
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  for (let back = 1; same < before.length && before.at(-back) === after.at(-back); back++) same++;
  return kept.length < KINSHIP * old.length && same < before.length / 2;
}

/** A file's text, unless it is too long to be code. */
export async function codeIn(file: Blob): Promise<string | undefined> {
  const code = await textOf(file.slice(0, MOST_BYTES_A_CHARACTER * MAX_CODE_LENGTH));
  return code.length > MAX_CODE_LENGTH ? undefined : code.replace(/\r\n?/g, "\n");
}
