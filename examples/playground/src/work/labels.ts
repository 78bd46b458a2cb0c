import type { Entry } from "./store";

const MOST_DETAILS = 3;
/** Of a long detail, so many characters are shown on each side of where it differs. */
const CONTEXT = 20;

function excerpt(detail: string, other: string = ""): string {
  if (detail.length <= 2 * CONTEXT) return detail;
  let at = 0;
  while (at < detail.length && detail[at] === other[at]) at++;
  const from = Math.max(0, Math.min(at - CONTEXT, detail.length - 2 * CONTEXT));
  return `${from > 0 ? "…" : ""}${detail.slice(from, from + 2 * CONTEXT)}${from + 2 * CONTEXT < detail.length ? "…" : ""}`;
}

/** An entry's title, and for each other of that title the first detail in which they differ. */
export function labelOf({ title, details = [], time }: Entry<unknown>, all: readonly Entry<unknown>[]): string {
  const telling = new Set<string>();
  for (const { details: others = [] } of all.filter((other) => other.title === title)) {
    const index = details.findIndex((detail, at) => detail !== others[at]);
    if (details[index] && telling.size < MOST_DETAILS) telling.add(excerpt(details[index], others[index]));
  }
  const when = new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "medium" });
  return `${[title, ...telling].join(", ")} · ${when}`;
}
