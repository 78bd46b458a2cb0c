// Mouse and touch on a board's canvas. One gesture, from the first pointer down to the last one up, does one thing.
import { type Cell, clamp, isSameCell, TAP_DRIFT } from "../shell/cursor";
import type { Point } from "./camera";
import type { BoardActions } from "./controls";
import type { Viewport } from "./viewport";

/** A pointer that moves less than this has stayed in its place. */
const TREMBLE = 6;
const LONG_PRESS_MS = 450;
/** A finger's stroke waits this long, in case it is the first half of a pinch. */
const PINCH_MS = 150;
/** A wheel that turned sideways this recently is two fingers on a touchpad. */
const SWIPE_MS = 400;

type Gesture = "tap" | "pan" | "draw" | "spent";

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function pointOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

export function addPointers(viewport: Viewport, actions: BoardActions): void {
  const { canvas, camera } = viewport;
  const pointers = new Map<number, Point>();
  let gesture: Gesture = "spent";
  let first: PointerEvent;
  let corners: Cell[] = [];
  /** What lay between two fingers when they came down, and its pixels a cell for each pixel between them. */
  let grip: { place: Cell; scale: number } | undefined;
  let swipedAt = -Infinity;
  let longPress: number | undefined;
  let tapped: Point | undefined;
  let lastTapped: Point | undefined;

  function endStroke(): void {
    if (corners.length > 0) actions.draw?.({ corners, grain: 1 / camera.scale });
    corners = [];
  }

  function span(): [middle: Point, length: number] {
    const [a, b] = pointers.values();
    return [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, Math.max(1, distance(a, b))];
  }

  function regrip(): void {
    const [middle, length = 1] = pointers.size > 1 ? span() : [];
    grip = middle && { place: camera.placeAt(middle), scale: camera.scale / length };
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
    regrip();
    clearTimeout(longPress);
    corners = [];
    tapped = undefined;
    gesture = pointers.size === 1 ? "tap" : "pan";
    if (gesture === "pan") return;
    first = event;
    viewport.moveCursor(camera.cellAt(point), false);
    if (actions.mark && event.button === 0)
      longPress = window.setTimeout(() => gesture === "tap" && mark(point), LONG_PRESS_MS);
  });
  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    viewport.pointer = event.pointerType === "touch" ? undefined : to;
    if (!from || gesture === "spent") return;
    if (gesture === "tap") {
      const draws = first.button === 0 && actions.isDrawing?.();
      if (distance(from, to) < (draws ? TREMBLE : clamp(camera.scale / 2, TAP_DRIFT, 2 * TAP_DRIFT))) return;
      gesture = draws ? "draw" : "pan";
    }
    pointers.set(event.pointerId, to);
    if (gesture === "draw") {
      if (corners.length === 0) corners.push(camera.cellUnder(from));
      corners.push(camera.cellUnder(to));
      if (event.pointerType !== "touch" || event.timeStamp - first.timeStamp > PINCH_MS) endStroke();
      return;
    }
    if (grip) {
      const [middle, length] = span();
      camera.lookAt(grip.place, grip.scale * length, middle);
    } else camera.pan(to.x - from.x, to.y - from.y);
    viewport.refresh();
  });
  canvas.addEventListener("pointerup", (event) => {
    const start = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    regrip();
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
      distance(tapped, lastTapped) > TREMBLE &&
      !isSameCell(cell, camera.cellAt(lastTapped));
    if (cell && (detail < 2 || isElsewhere)) actions.press(cell, false);
    lastTapped = tapped;
    tapped = undefined;
  });
  canvas.addEventListener("pointercancel", ({ pointerId }) => {
    pointers.delete(pointerId);
    regrip();
    corners = [];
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
      const { deltaX, deltaY, timeStamp, ctrlKey } = event;
      // A pinch on a touchpad comes as a wheel with Control.
      if (!ctrlKey && (deltaX !== 0 || timeStamp - swipedAt < SWIPE_MS)) {
        swipedAt = timeStamp;
        camera.pan(-deltaX, -deltaY);
      } else camera.zoom(Math.exp(-deltaY / 300), pointOf(event));
      viewport.refresh();
    },
    { passive: false },
  );
}
