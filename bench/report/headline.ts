import { CONTENDERS, type ContenderName, type Kind } from "../contender";
import type { Headline } from "../headline";
import { MAIN } from "../jobs/sizes";
import type { Row, Timing } from "../measure";
import { duration, lead, type Results, rowOf, table, times } from "./results";

export const RIVALS: readonly Kind[] = ["plain JS", "npm", "native"];

/** It is scaled up from a single generation. */
const CAVEATS: Partial<Record<ContenderName, string>> = { "cellular-automata": "an estimated " };

/** The quickest contender of a kind. */
export function bestOf({ timings }: Row, kind: Kind): [ContenderName, Timing] | undefined {
  return (Object.entries(timings) as [ContenderName, Timing][])
    .filter(([name]) => CONTENDERS[name] === kind)
    .sort(([, a], [, b]) => a.ratio - b.ratio)[0];
}

function leadCell(row: Row, kind: Kind, showsRange: boolean): string {
  const best = bestOf(row, kind);
  if (!best) return "";
  const [name, { ratio, range }] = best;
  const words = `${CAVEATS[name] ?? ""}${lead(ratio)}`;
  const text = ratio < 1 ? `**${words}**` : words;
  const ends = (ratio < 1 ? range?.map((end) => 1 / end).reverse() : range)?.map((end) => times(end).slice(0, -1));
  const notes = [showsRange && ends?.join("–"), name !== kind && name.replace("native ", "")].filter(Boolean);
  return notes.length > 0 ? `${text} (${notes.join("; ")})` : text;
}

export function headlineTable(results: Results, headlines: readonly Headline[], showsRange: boolean = false): string {
  const kinds: Kind[] = results.rows.some((row) => row.timings.baseline) ? ["baseline", ...RIVALS] : [...RIVALS];
  const body = headlines.flatMap(({ job, size, title }) => {
    const row = rowOf(results, job, size);
    return row
      ? [[title, duration(row.timings.wasm?.ms as number), ...kinds.map((kind) => leadCell(row, kind, showsRange))]]
      : [];
  });
  return table([`${MAIN}×${MAIN}, unless stated`, "gridblast", ...kinds.map((kind) => `Against ${kind}`)], body);
}
