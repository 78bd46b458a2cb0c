import type { Blokky, BlokkyRules, MaskedRegion } from "gridblast";
import { type Cell, isPlainKey, movedBy } from "../shell/cursor";
import { chosenBackend, onBackendChange, showStepTime } from "../shell/engine-switch";
import { ENGINES, timed } from "../shell/engines";
import { grouped, type Panel } from "../shell/panel";
import { Pile } from "./pile";
import { showScoreboard } from "./scoreboard";
import { putInAddress, resume, store } from "./storage";

function blokky(): Blokky {
  return ENGINES[chosenBackend()].blokky;
}

export function startBlokky(panel: Panel): void {
  const surface = panel.find(".pile");
  const pile = new Pile(surface);
  let [game, problem] = resume(blokky());
  let cursor: Cell = { row: 0, col: 0 };
  let isPointing = false;

  function preview(): void {
    const group = isPointing ? game.groupAt(cursor.row, cursor.col) : null;
    const points = group ? game.pointsFor(group.size) : 0;
    pile.preview(cursor, group, points);
    if (group) panel.say(`${group.size} blocks for ${grouped(points)} points.`);
    else
      panel.say(
        game.status === "playing"
          ? "Pick a group of two or more like blocks."
          : `No group is left, with ${grouped(game.score)} points.`,
      );
  }

  function show(): void {
    showScoreboard(panel, game);
    preview();
  }

  function deal(): void {
    cursor = { row: game.board.rows - 1, col: 0 };
    pile.deal(game);
    putInAddress(game);
    show();
  }

  function change(step: () => unknown): void {
    showStepTime(timed(step)[1]);
    store(game);
  }

  /** The group that a redo would remove. */
  function undoneGroup(): MaskedRegion {
    const { moves, undone } = game.toJSON();
    return game.groupAt(...moves[moves.length - undone]) as MaskedRegion;
  }

  function click(): void {
    const group = game.groupAt(cursor.row, cursor.col);
    if (!group) return;
    pile.remove(game, group);
    change(() => game.click(cursor.row, cursor.col));
    show();
    if (game.status !== "playing") panel.part("onward").focus({ preventScroll: true });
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

  function newGame(): void {
    game = blokky().createGame({ rules: panel.part<HTMLSelectElement>("rules").value as BlokkyRules });
    store(game);
    deal();
  }

  function point(at: Cell, shows: boolean): void {
    cursor = at;
    isPointing = shows;
    preview();
  }

  surface.addEventListener("pointermove", (event) => point(pile.cellAt(event), true));
  surface.addEventListener("pointerdown", (event) => point(pile.cellAt(event), true));
  for (const type of ["pointerleave", "blur"]) surface.addEventListener(type, () => point(cursor, false));
  surface.addEventListener("click", click);
  surface.addEventListener("keydown", (event) => {
    const moved = movedBy(event.key, cursor, game.board);
    if (!isPlainKey(event) || (!moved && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    point(moved ?? cursor, true);
    if (!moved) click();
  });
  addEventListener("keydown", (event) => {
    const shortcut = { u: undo, r: redo }[event.key.toLowerCase()];
    if (!shortcut || panel.root.hidden || !isPlainKey(event)) return;
    shortcut();
    surface.focus({ preventScroll: true });
  });
  panel.on("undo", "click", undo);
  panel.on("redo", "click", redo);
  panel.on("new", "click", newGame);
  panel.on("rules", "change", newGame);
  panel.on("onward", "click", () => {
    if (game.status === "levelComplete") {
      change(() => game.nextLevel());
      deal();
    } else newGame();
    surface.focus({ preventScroll: true });
  });
  onBackendChange(() => {
    game = blokky().restore(game.toJSON());
  });

  deal();
  if (problem) panel.say(problem, true);
}
