// What is drawn over a board, in CSS pixels, at a size that shows however far out the camera is.
import type { Cell } from "../shell/cursor";
import type { Camera } from "./camera";
import { disc } from "./painting";

const ACCENT = "#ffb02e";
const PAGE = "#0e1118";
/** With fewer pixels a cell than this, a single one is easy to miss. */
const FAR_SCALE = 4;
const LEAST_OUTLINE = 12;

/** The most `changed` cells that are worth drawing. */
export const MAX_CHANGED = 2000;

export interface Marks {
  /** Cells to point out. */
  readonly outlined?: readonly Cell[];
  /** Cells that the visitor has changed, shown only from afar. */
  readonly changed?: readonly Cell[];
  /** The corners of a line. */
  readonly line?: readonly Cell[];
}

function strokeBoldly(context: CanvasRenderingContext2D, color: string, width: number): void {
  Object.assign(context, { strokeStyle: PAGE, lineWidth: width + 2, lineJoin: "round", lineCap: "round" }).stroke();
  Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke();
}

export function outline(context: CanvasRenderingContext2D, camera: Camera, cell: Cell, color: string): void {
  const { x, y } = camera.pointAt(cell);
  const side = Math.max(camera.scale, LEAST_OUTLINE);
  context.beginPath();
  context.rect(x - side / 2, y - side / 2, side, side);
  strokeBoldly(context, color, 3);
}

export function drawMarks(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { outlined = [], changed = [], line = [] }: Marks,
): void {
  for (const { x, y } of camera.scale < FAR_SCALE ? changed.map((cell) => camera.pointAt(cell)) : [])
    disc(context, "#fff", x, y, 2.5);
  context.beginPath();
  for (const { x, y } of line.map((cell) => camera.pointAt(cell))) context.lineTo(x, y);
  strokeBoldly(context, ACCENT, Math.max(2.5, camera.scale / 3));
  for (const cell of outlined) outline(context, camera, cell, ACCENT);
}

export function drawGrid(context: CanvasRenderingContext2D, camera: Camera): void {
  const { top, left, bottom, right } = camera.visibleCells();
  const { x, y, scale } = camera;
  context.fillStyle = `${PAGE}90`;
  for (let row = top; row <= bottom; row++)
    context.fillRect(x + left * scale, Math.round(y + row * scale), (right - left + 1) * scale, 1);
  for (let col = left; col <= right; col++)
    context.fillRect(Math.round(x + col * scale), y + top * scale, 1, (bottom - top + 1) * scale);
}
