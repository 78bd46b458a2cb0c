// The library advises programs. A visitor has no options to set, but has the page's controls.
import { GridError } from "gridblast";

const OWN_ADVICE: Readonly<Record<string, string | undefined>> = {
  rule: "; open its .rule file first",
  edges: "; choose other edges",
  header: "; remove that line, or write its first number as 0.0 if it is a row",
};

export function messageOf(error: unknown): string {
  if (!(error instanceof GridError) || !error.advice) return error instanceof Error ? error.message : String(error);
  return error.reason + (OWN_ADVICE[error.option ?? ""] ?? "");
}

/** Adds the way out that a tab has, where the library's is for programs. */
export function advised(error: unknown, advice: string): unknown {
  return error instanceof GridError && error.advice && !error.option ? new Error(`${error.reason}; ${advice}`) : error;
}
