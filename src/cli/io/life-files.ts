import { setImmediate } from "node:timers/promises";
import type { Size } from "../../board/types";
import { isPattern } from "../../files/pattern-or-map";
import { rleOf } from "../../life";
import { ALIVE, DEAD } from "../../life/rule";
import { type Pattern, parsePattern } from "../../life/text/pattern";
import { CONWAY_NAME } from "../../life/text/rule-name";
import type { Edges } from "../../life/tiling";
import type { Simulation } from "../../life/types";
import { type ByteTable, LINE_FEED, lazyTable } from "../../operations/translate/byte-table";
import type { Runtime } from "../../runtime/kernel";
import { CARRIAGE_RETURN } from "../../text/lines";
import { MAP_FORMAT } from "../../text/map";
import { parseBoard } from "../../text/parse";
import { LIFE_PALETTE } from "../palettes";
import type { Output } from "./output";
import { encodePicture, isPicture } from "./picture";

const ALIVE_CHARACTERS = "#O*1";

const mapTable: () => ByteTable = lazyTable((code) => {
  if (code < 0 || code === LINE_FEED || code === CARRIAGE_RETURN) return undefined;
  return ALIVE_CHARACTERS.includes(String.fromCharCode(code)) ? ALIVE : DEAD;
});

/** A pattern, or else a text map on which "#", "O", "*" and "1" are alive. Only a map is given a width. */
export function readLifeInput(runtime: Runtime, text: Uint8Array, name: string, cols?: number): Pattern {
  if (cols === undefined && (/\.(rle|cells)$/i.test(name) || isPattern(text))) return parsePattern(text);
  const format = { alphabet: { ...MAP_FORMAT.alphabet, table: mapTable }, space: DEAD };
  return { board: parseBoard(runtime, format, text, { cols }).board, rule: CONWAY_NAME, edges: "dead" };
}

/** As RLE, or as a picture if `out` names one. `size` is that of the simulation's default view. */
export async function writeSimulation(
  output: Output,
  out: string | undefined,
  simulation: Simulation,
  { rows, cols }: Size,
  edges: Edges,
): Promise<void> {
  if (isPicture(out))
    return output.write(
      await encodePicture(rows, cols, (size) => simulation.toRGBA({ ...size, palette: LIFE_PALETTE })),
    );
  for (const slice of rleOf(simulation, { edges })) {
    await output.write(slice);
    // Writes to a pipe or terminal never wait, so nothing else would give a signal its turn.
    await setImmediate();
  }
  return output.write("\n");
}
