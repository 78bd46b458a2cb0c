// Mouse, touch and keyboard on a board's canvas.
import { type Cell, isPlainKey, movedBy } from "../shell/cursor";
import { element } from "../shell/panel";
import type { Point } from "./camera";
import type { Viewport } from "./viewport";

/** A pointer that moves less than this is tapping. */
const TAP_SLOP = 6;
const ZOOM_STEP = 2;

export interface BoardActions {
  /** A tap, a click or Enter; `secondary` for the right button or F. */
  press(cell: Cell, secondary: boolean): void;
  /** If set, and it says so, dragging paints instead of panning. */
  isDrawing?(): boolean;
  draw?(cells: Cell[]): void;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function cellsAlong({ camera }: Viewport, from: Point, to: Point): Cell[] {
  const steps = Math.max(1, Math.ceil(distance(from, to) / Math.min(camera.scale / 2, 4)));
  const pointAt = (share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  return Array.from({ length: steps + 1 }, (_, step) => camera.cellAt(pointAt(step / steps)) ?? []).flat();
}

function addPointers(viewport: Viewport, actions: BoardActions): void {
  const { canvas, camera } = viewport;
  const pointers = new Map<number, Point>();
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
  let isTap = false;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isTap = pointers.size === 1;
  });
  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from || (isTap && distance(from, to) < TAP_SLOP)) return;
    isTap = false;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) camera.zoom(distance(to, other) / Math.max(1, distance(from, other)), other);
    else if (actions.isDrawing?.()) actions.draw?.(cellsAlong(viewport, from, to));
    else camera.pan(to.x - from.x, to.y - from.y);
    viewport.refresh();
  });
  canvas.addEventListener("pointerup", (event) => {
    const cell = camera.cellAt(pointOf(event));
    if (pointers.delete(event.pointerId) && isTap && cell) actions.press(cell, event.button === 2);
  });
  canvas.addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-event.deltaY / 300), pointOf(event));
      viewport.refresh();
    },
    { passive: false },
  );
}

function addKeys(viewport: Viewport, actions: BoardActions): void {
  const { canvas, camera } = viewport;
  canvas.addEventListener("keydown", (event) => {
    if (!isPlainKey(event)) return;
    const { key } = event;
    const { top, left, bottom, right } = camera.visibleCells();
    const cursor = viewport.cursor ?? { row: (top + bottom) >> 1, col: (left + right) >> 1 };
    // Far out, a step of one cell would not show.
    const moved = movedBy(key, cursor, camera.board, Math.ceil(8 / camera.scale));
    if (key === "Enter" || key === " " || key.toLowerCase() === "f") actions.press(cursor, key.toLowerCase() === "f");
    else if (key === "+" || key === "=") camera.zoom(ZOOM_STEP);
    else if (key === "-") camera.zoom(1 / ZOOM_STEP);
    else if (!moved) return;
    event.preventDefault();
    viewport.cursor = moved ?? cursor;
    camera.bringIntoView(viewport.cursor);
    viewport.refresh();
  });
  for (const type of ["blur", "pointerdown"]) {
    canvas.addEventListener(type, () => {
      viewport.cursor = undefined;
      viewport.refresh();
    });
  }
}

function addZoomButtons(viewport: Viewport): void {
  const buttons = element("div", "zoom");
  for (const [text, label, factor] of [
    ["−", "Zoom out", 1 / ZOOM_STEP],
    ["+", "Zoom in", ZOOM_STEP],
    ["Fit", "Fit the board", 0],
  ] as const) {
    const button = buttons.appendChild(element("button", "", text));
    button.setAttribute("aria-label", label);
    button.addEventListener("click", () => {
      viewport.camera.zoom(factor);
      viewport.refresh();
    });
  }
  viewport.canvas.after(buttons);
}

export function addControls(viewport: Viewport, actions: BoardActions): void {
  addPointers(viewport, actions);
  addKeys(viewport, actions);
  addZoomButtons(viewport);
}
