import { CONTENDERS, type ContenderName, type Kind } from "../contender";
import type { Headline } from "../headline";
import { MAIN } from "../jobs/sizes";
import type { Row, Timing } from "../measure";
import { duration, lead, type Results, rowOf, table } from "./results";

export const RIVALS: readonly Kind[] = ["plain JS", "npm", "native"];

/** One is scaled up from a single generation, and the other's time includes starting its process. */
const CAVEATS: Partial<Record<ContenderName, string>> = { "cellular-automata": "an estimated ", HashLife: "at most " };

/** The quickest contender of a kind. */
export function bestOf({ timings }: Row, kind: Kind): [ContenderName, Timing] | undefined {
  return (Object.entries(timings) as [ContenderName, Timing][])
    .filter(([name]) => CONTENDERS[name] === kind)
    .sort(([, a], [, b]) => a.ratio - b.ratio)[0];
}

function leadCell(row: Row, kind: Kind): string {
  const best = bestOf(row, kind);
  if (!best) return "";
  const [name, { ratio }] = best;
  const words = `${CAVEATS[name] ?? ""}${lead(ratio)}`;
  const text = ratio < 1 ? `**${words}**` : words;
  return name === kind ? text : `${text} (${name.replace("native ", "")})`;
}

export function headlineTable(results: Results, headlines: readonly Headline[]): string {
  const kinds: Kind[] = results.rows.some((row) => row.timings.baseline) ? ["baseline", ...RIVALS] : [...RIVALS];
  const body = headlines.map(({ job, size, title }) => {
    const row = rowOf(results, job, size) as Row;
    return [title, duration(row.timings.wasm?.ms as number), ...kinds.map((kind) => leadCell(row, kind))];
  });
  return table([`${MAIN}×${MAIN}`, "gridblast", ...kinds.map((kind) => `Against ${kind}`)], body);
}
