// Mouse and touch on a board's canvas. One gesture, from the first pointer down to the last one up, does one thing.
import { type Cell, isSameCell } from "../shell/cursor";
import type { Camera, Point } from "./camera";
import type { BoardActions } from "./controls";
import type { Viewport } from "./viewport";

/** A pointer that moves less than this is tapping. */
const TAP_SLOP = 6;
const LONG_PRESS_MS = 450;
/** A finger's stroke waits this long, in case it is the first half of a pinch. */
const PINCH_MS = 150;
const MAX_STROKE_STEPS = 2000;

type Gesture = "tap" | "pan" | "draw" | "spent";

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function pointOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

function cellsAlong(camera: Camera, from: Point, to: Point): Cell[] {
  const steps = Math.min(Math.ceil(distance(from, to) / Math.min(camera.scale / 2, 4)) || 1, MAX_STROKE_STEPS);
  const pointAt = (share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  return Array.from({ length: steps + 1 }, (_, step) => camera.cellAt(pointAt(step / steps)) ?? [])
    .flat()
    .filter((cell, index, cells) => !isSameCell(cell, cells[index - 1]));
}

export function addPointers(viewport: Viewport, actions: BoardActions): void {
  const { canvas, camera } = viewport;
  const pointers = new Map<number, Point>();
  let gesture: Gesture = "spent";
  let first: PointerEvent;
  let stroke: Cell[] = [];
  let longPress: number | undefined;
  let tapped: Point | undefined;
  let lastTapped: Point | undefined;

  function endStroke(): void {
    if (stroke.length > 0) actions.draw?.(stroke);
    stroke = [];
  }

  function mark(point: Point): void {
    const cell = camera.cellAt(point);
    gesture = "spent";
    if (cell) actions.mark?.(cell);
  }

  canvas.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    clearTimeout(longPress);
    stroke = [];
    tapped = undefined;
    gesture = pointers.size === 1 ? "tap" : "pan";
    if (gesture === "pan") return;
    first = event;
    viewport.moveCursor(camera.cellAt(point), false);
    if (actions.mark && event.button === 0)
      longPress = setTimeout(() => gesture === "tap" && mark(point), LONG_PRESS_MS);
  });
  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    viewport.pointer = event.pointerType === "touch" ? undefined : to;
    if (!from || gesture === "spent" || (gesture === "tap" && distance(from, to) < TAP_SLOP)) return;
    if (gesture === "tap") gesture = first.button === 0 && actions.isDrawing?.() ? "draw" : "pan";
    pointers.set(event.pointerId, to);
    if (gesture === "draw") {
      stroke.push(...cellsAlong(camera, from, to));
      if (event.pointerType !== "touch" || event.timeStamp - first.timeStamp > PINCH_MS) endStroke();
      return;
    }
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) camera.zoom(distance(to, other) / Math.max(1, distance(from, other)), other);
    else camera.pan(to.x - from.x, to.y - from.y);
    viewport.refresh();
  });
  canvas.addEventListener("pointerup", (event) => {
    const start = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    endStroke();
    if (!start || gesture !== "tap") return;
    gesture = "spent";
    // Control and a click is the right button of a Mac.
    if (first.button === 2 || first.ctrlKey) mark(start);
    else if (first.button === 0) tapped = start;
  });
  // Only a click knows whether it is the second of two.
  canvas.addEventListener("click", ({ detail }) => {
    const cell = tapped && camera.cellAt(tapped);
    // Quick taps on two cells side by side count as a double click too.
    const isElsewhere =
      tapped &&
      cell &&
      lastTapped &&
      distance(tapped, lastTapped) > TAP_SLOP &&
      !isSameCell(cell, camera.cellAt(lastTapped));
    if (cell && (detail < 2 || isElsewhere)) actions.press(cell, false);
    lastTapped = tapped;
    tapped = undefined;
  });
  canvas.addEventListener("pointercancel", ({ pointerId }) => {
    pointers.delete(pointerId);
    stroke = [];
    if (gesture !== "pan") gesture = "spent";
  });
  canvas.addEventListener("pointerleave", () => {
    viewport.pointer = undefined;
  });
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
