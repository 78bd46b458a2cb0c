import { type Board, boundsOf } from "../../board/types";
import { allocate } from "../../host/memory";
import { valuesIn } from "../../operations/cells";
import { type Palette, pixelFor } from "../../picture/palette";
import { sample } from "../../picture/to-rgba";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { driver } from "./driver";
import { paint } from "./plain";

const PAINT: Kernel<typeof paint> = { plain: paint, driver };

/** Draws a board of states, which is no larger than the picture. The palette hears only of those that it has. */
export function drawStates(board: Board, width: number, palette: Palette, pixels: Int32Array): void {
  const { rows, cols, cells } = board;
  const states = valuesIn(board);
  const colors = new Int32Array(states[states.length - 1] + 1);
  for (const state of states) colors[state] = pixelFor(palette, state);
  const painted = cells.length === pixels.length ? pixels : allocate(Int32Array, cells.length);
  runKernel(PAINT, cells, colors, painted);
  if (painted !== pixels)
    sample({ rows, cols, cells: painted }, boundsOf({ top: 0, left: 0, rows, cols }), width, pixels);
}
