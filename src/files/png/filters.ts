// A PNG line holds each byte less a guess from the bytes to its left and above.

import { allocate } from "../../host/memory";

const [NONE, LEFT, ABOVE, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

/** Of the three, the one nearest to `left + above - corner`. Masks choose, because branches here are guessed wrong. */
function nearest(left: number, above: number, corner: number): number {
  const offLeft = Math.abs(above - corner);
  const offAbove = Math.abs(left - corner);
  const offCorner = Math.abs(left + above - 2 * corner);
  const other = above ^ ((above ^ corner) & ((offCorner - offAbove) >> 31));
  return left ^ ((left ^ other) & (((offAbove - offLeft) | (offCorner - offLeft)) >> 31));
}

function addLeft(line: Uint8Array, _: Uint8Array, step: number): void {
  for (let at = step; at < line.length; at++) line[at] += line[at - step];
}

function addAbove(line: Uint8Array, above: Uint8Array): void {
  for (let at = 0; at < line.length; at++) line[at] += above[at];
}

function addAverage(line: Uint8Array, above: Uint8Array, step: number): void {
  for (let at = 0; at < step; at++) line[at] += above[at] >> 1;
  for (let at = step; at < line.length; at++) line[at] += (line[at - step] + above[at]) >> 1;
}

function addNearest(line: Uint8Array, above: Uint8Array, step: number): void {
  for (let at = 0; at < step; at++) line[at] += above[at];
  for (let at = step; at < line.length; at++) line[at] += nearest(line[at - step], above[at], above[at - step]);
}

const FILTERS: Readonly<Record<number, typeof addLeft | undefined>> = {
  [LEFT]: addLeft,
  [ABOVE]: addAbove,
  [AVERAGE]: addAverage,
  [PAETH]: addNearest,
};

/** Restores lines in place. A pixel is `step` bytes. Returns a filter's number if it is not one. */
export function unfilter(lines: Uint8Array, stride: number, step: number): number | undefined {
  for (let start = 0; start < lines.length; start += stride) {
    if (lines[start] === NONE) continue;
    const restore = FILTERS[lines[start]];
    if (!restore) return lines[start];
    const above = start === 0 ? allocate(Uint8Array, stride - 1) : lines.subarray(start - stride + 1, start);
    restore(lines.subarray(start + 1, start + stride), above, step);
  }
  return undefined;
}
