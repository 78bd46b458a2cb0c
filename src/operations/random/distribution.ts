import { checkCellValue, invalidArgument } from "../../board/checks";
import { WORDS_PER_KEY } from "./generator";

/** A word picks the first value whose limit it does not pass. The last limit is 2³² − 1. */
export interface Distribution {
  readonly values: Int8Array;
  readonly limits: Uint32Array;
}

function checkList(name: string, list: ArrayLike<number>): void {
  if (!(Array.isArray(list) || ArrayBuffer.isView(list)) || !(list.length > 0)) {
    throw invalidArgument(name, "an array of one or more numbers", list);
  }
}

/** Shares the 2³² words among the values, in order and in proportion to their weights. */
export function distributionOf(values: ArrayLike<number>, weights?: ArrayLike<number>): Distribution {
  checkList("values", values);
  if (weights !== undefined) checkList("weights", weights);
  if (weights !== undefined && weights.length !== values.length) {
    throw invalidArgument("weights", `as long as values (${values.length})`, weights);
  }
  const shares = new Map<number, number>();
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    const weight = weights === undefined ? 1 : weights[index];
    checkCellValue(`values[${index}]`, value);
    if (!Number.isFinite(weight) || weight < 0)
      throw invalidArgument(`weights[${index}]`, "a number, 0 or more", weight);
    shares.set(value, (shares.get(value) ?? 0) + weight);
  }
  const total = [...shares.values()].reduce((sum, weight) => sum + weight);
  if (total === 0 || total === Infinity) throw invalidArgument("the sum of weights", "finite and above 0", total);

  const drawn: number[] = [];
  const limits: number[] = [];
  let sum = 0;
  for (const [value, weight] of shares) {
    sum += weight;
    const limit = Math.floor((sum / total) * WORDS_PER_KEY) - 1;
    if (limit === (limits.at(-1) ?? -1)) continue;
    drawn.push(value);
    limits.push(limit);
  }
  return { values: Int8Array.from(drawn), limits: Uint32Array.from(limits) };
}
