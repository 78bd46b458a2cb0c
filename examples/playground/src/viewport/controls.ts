// Keyboard, zoom buttons and pointers on a board's canvas.
import { type Cell, movedBy } from "../shell/cursor";
import { isPlainKey, isPressKey, onLetters } from "../shell/keys";
import { element, type Panel } from "../shell/panel";
import { addPointers } from "./pointers";
import { type Stroke, withStroke } from "./stroke";
import type { Viewport } from "./viewport";

const ZOOM_STEP = 2;

export interface BoardActions {
  /** A tap, a click or Enter. */
  press(cell: Cell, isByKey: boolean): unknown;
  /** The right button, a long press or F. */
  mark?(cell: Cell): unknown;
  /** If set, and it says so, dragging paints instead of panning. */
  isDrawing?(): boolean;
  draw?(stroke: Stroke): unknown;
}

function addKeys(panel: Panel, viewport: Viewport, actions: BoardActions): void {
  const { canvas, camera } = viewport;
  canvas.addEventListener("keydown", (event) => {
    if (!isPlainKey(event)) return;
    const { key } = event;
    const cursor = viewport.cursorInView();
    // Far out, a step of one cell would not show.
    const moved = movedBy(key, cursor, camera.extent, Math.ceil(8 / camera.scale));
    if (isPressKey(event)) actions.press(cursor, true);
    else if (key === "+" || key === "=") camera.zoom(ZOOM_STEP);
    else if (key === "-") camera.zoom(1 / ZOOM_STEP);
    else if (!moved) return;
    event.preventDefault();
    camera.bringIntoView(moved ?? cursor);
    viewport.moveCursor(moved ?? cursor, true);
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) viewport.moveCursor(viewport.cursorInView(), true);
  });
  canvas.addEventListener("blur", () => viewport.moveCursor(undefined, false));
  if (!actions.mark) return;
  onLetters(panel, {
    f(): void {
      const cell = viewport.aim;
      if (cell) actions.mark?.(cell);
    },
  });
}

function addZoomButtons(viewport: Viewport): void {
  const { camera } = viewport;
  const buttons = element("div", "zoom");
  buttons.dataset.repeats = "click keydown";
  for (const [text, label, move] of [
    ["−", "Zoom out", (): void => camera.zoom(1 / ZOOM_STEP)],
    ["+", "Zoom in", (): void => camera.zoom(ZOOM_STEP)],
    ["Fit", "Fit the board", (): void => camera.fit()],
  ] as const) {
    const button = buttons.appendChild(element("button", "", text));
    button.setAttribute("aria-label", label);
    button.addEventListener("click", () => {
      move();
      viewport.refresh();
    });
  }
  viewport.canvas.after(buttons);
}

/** While one piece of a line is being drawn, the rest gathers into one more. */
function gathering(draw: (stroke: Stroke) => unknown): (stroke: Stroke) => Promise<void> {
  let waiting: Stroke[] = [];
  let isBusy = false;
  return async (stroke) => {
    waiting = withStroke(waiting, stroke);
    if (isBusy) return;
    isBusy = true;
    for (let next = waiting.shift(); next; next = waiting.shift()) await draw(next);
    isBusy = false;
  };
}

/** Nothing is done to a board that is about to be replaced: it would land on the next one. */
export function addControls(
  panel: Panel,
  session: { viewport: Viewport; isSteady: boolean },
  given: BoardActions,
): void {
  const guarded =
    <Args extends unknown[]>(action: (...args: Args) => unknown) =>
    (...args: Args): unknown =>
      session.isSteady && panel.attempt(() => action(...args));
  const { press, mark, draw, isDrawing } = given;
  const actions = {
    press: guarded(press),
    mark: mark && guarded(mark),
    draw: draw && gathering(guarded(draw)),
    isDrawing,
  };
  addPointers(session.viewport, actions);
  addKeys(panel, session.viewport, actions);
  addZoomButtons(session.viewport);
}
