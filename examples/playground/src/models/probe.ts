import type { Cell } from "../shell/cursor";
import type { Panel } from "../shell/panel";
import { placeOf, rounded } from "../shell/words";
import type { Viewport } from "../viewport/viewport";

/** Shows the value under the mouse, the keyboard's cursor or the last touch. Returns what brings that up to date. */
export function addProbe(
  panel: Panel,
  viewport: Viewport,
  valueAt: (cell: Cell) => Promise<number | undefined>,
): () => void {
  const { canvas, camera } = viewport;
  let touched: Cell | undefined;
  /** How many times it has been asked for since the reading in progress began, that one included. */
  let asked = 0;

  async function read(): Promise<void> {
    if (asked++ > 0) return;
    for (; asked > 0; asked = Math.min(asked - 1, 1)) {
      const cell = viewport.aim ?? touched;
      const value = cell && (await valueAt(cell).catch(() => undefined));
      panel.part("probe").hidden = value === undefined;
      if (cell && value !== undefined) panel.show("probe", `${rounded(value)} at ${placeOf(cell)}`);
    }
  }

  canvas.addEventListener("pointerdown", ({ pointerType, offsetX: x, offsetY: y }) => {
    touched = pointerType === "touch" ? camera.cellAt({ x, y }) : undefined;
  });
  // After the viewport's own listeners, which move its aim.
  for (const type of ["pointerdown", "pointermove", "pointerleave", "keydown", "blur"])
    canvas.addEventListener(type, () => setTimeout(read));
  return read;
}
