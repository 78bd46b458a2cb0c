// A map's values, as the visitor reads and writes them: characters, or else numbers and ranges such as `1, 5..9`.

export interface Legend {
  /** Those that the map holds, in order. */
  readonly values: readonly number[];
  /** By value, for a map of characters. */
  readonly characters?: readonly string[];
}

const MAX_COSTS = 100;
const [LEAST_COST, MOST_COST] = [0.01, 1_000_000];

/** With a range for three numbers or more in a row. */
export function listed({ values, characters }: Legend, chosen: readonly number[]): string {
  if (characters) return chosen.map((value) => characters[value]).join("");
  const runs: number[][] = [];
  for (const [index, value] of values.entries()) {
    if (!chosen.includes(value)) continue;
    if (chosen.includes(values[index - 1])) runs[runs.length - 1].push(value);
    else runs.push([value]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}..${run.at(-1)}` : run.join(", "))).join(", ");
}

/** The opposite of `listed`. An error names the `field`. */
export function valuesNamed({ values, characters }: Legend, text: string, field: string): number[] {
  if (characters) return values.filter((value) => text.includes(characters[value]));
  const ranges = (text.match(/[^\s,]+/g) ?? []).map((item) => {
    const [, least, most = least] = /^(-?\d+)(?:\.\.(-?\d+))?$/.exec(item) ?? [];
    if (least === undefined) throw new Error(`${field} takes numbers and ranges such as 1, 5..9, but got "${item}".`);
    return [Number(least), Number(most)];
  });
  return values.filter((value) => ranges.some(([least, most]) => value >= least && value <= most));
}

/** The cost of each value that has one, from a list such as `S=4, ~=9`. */
export function costsNamed(legend: Legend, text: string): Map<number, number> {
  const costs = new Map<number, number>();
  const example = `${listed(legend, legend.values.slice(-1))}=4`;
  for (const item of text.replace(/\s*=\s*/g, "=").match(/\S+?=[^\s,;]*[,;]?|\S+/g) ?? []) {
    const [, names, number] = /^(.+)=([\d.]+)[,;]?$/.exec(item) ?? [];
    const cost = Number(number);
    if (!(cost >= LEAST_COST && cost <= MOST_COST))
      throw new Error(
        `Costs takes pairs such as ${example}, with a cost from ${LEAST_COST} to a million, but got "${item}".`,
      );
    const named = valuesNamed(legend, names, "Costs");
    if (named.length === 0)
      throw new Error(`Costs names ${names}, but this map has only ${listed(legend, legend.values)}`);
    for (const value of named) costs.set(value, cost);
  }
  if (new Set(costs.values()).size > MAX_COSTS) throw new Error(`A map can have up to ${MAX_COSTS} different costs.`);
  return costs;
}
