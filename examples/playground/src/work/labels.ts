import type { Entry } from "./store";

const MOST_DETAILS = 3;
const LONGEST_DETAIL = 40;

/** An entry's title, and for each other of that title the first detail in which they differ. */
export function labelOf({ title, details = [], time }: Entry<unknown>, all: readonly Entry<unknown>[]): string {
  const telling = all
    .filter((other) => other.title === title)
    .map((other) => details.findIndex((detail, index) => detail !== other.details?.[index]));
  const shown = details
    .filter((detail, index) => telling.includes(index) && detail !== "")
    .slice(0, MOST_DETAILS)
    .map((detail) => (detail.length > LONGEST_DETAIL ? `${detail.slice(0, LONGEST_DETAIL)}…` : detail));
  const when = new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "medium" });
  return `${[title, ...shown].join(", ")} · ${when}`;
}
