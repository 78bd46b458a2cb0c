import type { Blokky, BlokkyGame, BlokkyRules, MaskedRegion, SavedGame } from "gridblast";
import { boundsOf } from "../shell/bounds";
import { type Cell, isSameCell, movedBy, TAP_DRIFT } from "../shell/cursor";
import { chosenBackend, onBackendChange, showStepTime } from "../shell/engine-switch";
import { ENGINES, timed } from "../shell/engines";
import { isPlainKey, isPressKey, onLetters } from "../shell/keys";
import { prepareFor } from "../shell/menus";
import type { Panel } from "../shell/panel";
import { counted } from "../shell/words";
import { Autosave } from "../work/autosave";
import { WorkerClient } from "../work/worker-client";
import { putInAddress } from "./address";
import { openingGame, restarted, workOf } from "./opening";
import { Pile } from "./pile";
import { accountOf, showScoreboard, wordsFor } from "./scoreboard";
import type { Adviser, Hint } from "./worker";

function blokky(): Blokky {
  return ENGINES[chosenBackend()].blokky;
}

export async function startBlokky(panel: Panel): Promise<void> {
  const surface = panel.find(".pile");
  const pile = new Pile(surface);
  const autosave = new Autosave<SavedGame>(panel);
  const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const adviser: WorkerClient<Adviser> = new WorkerClient(panel, spawn, {
    cancel: () => adviser.stop(),
    retry: askHint,
  });
  let [game, problem] = await openingGame(blokky(), autosave);
  let cursor: Cell = { row: 0, col: 0 };
  let isPointing = false;
  let lastClicked: Cell | undefined;
  let pressed: MouseEvent | undefined;
  let hint: Hint | undefined;

  function preview(): void {
    const cell = isPointing || !hint ? cursor : hint.cell;
    const group = isPointing || hint ? game.groupAt(cell.row, cell.col) : null;
    // Played on a copy, so that a bonus for clearing the board counts.
    const points = (group && game.clone().click(cell.row, cell.col)?.points) ?? 0;
    pile.preview(cell, group, points);
    if (hint) panel.say(wordsFor(hint));
    else if (group) panel.say(`${group.size} blocks for ${counted(points, "point")}.`);
    else panel.say(accountOf(game), game.status === "lost");
  }

  function show(): void {
    hint = undefined;
    pile.outline(null);
    showScoreboard(panel, game);
    preview();
  }

  function deal(dealt: BlokkyGame): void {
    game = dealt;
    lastClicked = undefined;
    cursor = { row: game.board.rows - 1, col: 0 };
    pile.deal(game);
    panel.setValue("rules", game.rules);
    if (panel.isShown) putInAddress(game);
    show();
  }

  function change(step: () => unknown): void {
    showStepTime(timed(step)[1]);
    autosave.keep(workOf(game));
  }

  /** The group that a redo would remove. */
  function undoneGroup(): MaskedRegion {
    const { moves, undone } = game.toJSON();
    return game.groupAt(...moves[moves.length - undone]) as MaskedRegion;
  }

  async function click(): Promise<void> {
    const group = game.groupAt(cursor.row, cursor.col);
    if (!group || pile.isMoving(cursor)) return;
    pile.remove(game, group);
    change(() => game.click(cursor.row, cursor.col));
    show();
    if (game.status === "playing") return;
    await pile.settled();
    if (document.activeElement === surface) panel.part("onward").focus({ preventScroll: true });
  }

  function undo(): void {
    if (!game.canUndo) return;
    change(() => game.undo());
    pile.putBack(game, undoneGroup());
    show();
  }

  function redo(): void {
    if (!game.canRedo) return;
    pile.remove(game, undoneGroup());
    change(() => game.redo());
    show();
  }

  async function askHint(): Promise<void> {
    if (game.status !== "playing") return;
    const asked = autosave.work;
    const found = await adviser.call((api) => api.hint(game.toJSON()), "Thinking…");
    adviser.clearFailure();
    if (asked !== autosave.work) return;
    hint = found;
    cursor = found.cell;
    pile.outline(game.groupAt(cursor.row, cursor.col));
    preview();
  }

  function newGame(rules: BlokkyRules): void {
    deal(blokky().createGame({ rules, winnable: true }));
    autosave.begin(workOf(game));
  }

  function restart(): void {
    deal(restarted(blokky(), game));
    const isLeft = autosave.keep(workOf(game), "replaces");
    panel.say(`This deal starts again, with no points.${isLeft ? " Your last try is under Earlier." : ""}`);
  }

  function point(at: Cell, shows: boolean): void {
    cursor = at;
    isPointing = shows;
    preview();
  }

  /** An undo hides the ending, which may hold the focus. */
  const onPile = (action: () => unknown) => (): unknown => {
    surface.focus({ preventScroll: true });
    return action();
  };

  surface.addEventListener("pointermove", (event) => {
    if (event.buttons === 0 || (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) > TAP_DRIFT))
      pressed = undefined;
    point(pile.cellAt(pressed ?? event), true);
  });
  surface.addEventListener("pointerdown", (event) => {
    pressed = event;
    point(pile.cellAt(event), true);
  });
  for (const type of ["pointerleave", "blur"]) surface.addEventListener(type, () => point(cursor, false));
  surface.addEventListener("focus", () => surface.matches(":focus-visible") && point(cursor, true));
  surface.addEventListener("click", ({ detail }) => {
    if (detail < 2 || (lastClicked && !isSameCell(cursor, lastClicked))) void click();
    lastClicked = cursor;
  });
  surface.addEventListener("keydown", (event) => {
    const moved = movedBy(event.key, cursor, boundsOf(game.board));
    if (!isPlainKey(event) || (!moved && !isPressKey(event))) return;
    event.preventDefault();
    point(moved ?? cursor, true);
    if (!moved) void click();
  });
  onLetters(panel, { u: onPile(undo), r: onPile(redo), h: onPile(askHint) });
  panel.on("undo", "click", undo);
  panel.on("redo", "click", redo);
  panel.on("ask", "click", askHint);
  panel.on("restart", "click", restart);
  panel.on("retry", "click", onPile(restart));
  prepareFor(panel, "new", "rules");
  panel.on("new", "click", () => newGame(panel.value("rules") as BlokkyRules));
  panel.on(
    "onward",
    "click",
    onPile(() => {
      if (game.status !== "levelComplete") return newGame(game.rules);
      change(() => game.nextLevel());
      deal(game);
    }),
  );
  panel.onReturn(() => putInAddress(game));
  autosave.onBringBack = (slot): void => {
    deal(blokky().restore(slot.work.doc));
    autosave.resume(slot);
  };
  onBackendChange(() => {
    game = blokky().restore(game.toJSON());
  });

  deal(game);
  if (problem) panel.say(problem, true);
}
