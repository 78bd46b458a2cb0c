import {
  type Backend,
  FLOWER,
  flowerField,
  type GardenGame,
  type GardenStart,
  type GardenStatus,
  type GeneratedGarden,
  type SavedGarden,
} from "gridblast";
import type { Cell } from "../shell/cursor";
import { ENGINES, timed } from "../shell/engines";
import { counted, grouped, shapeOf } from "../shell/words";
import { type Snapshot, type SnapshotRequest, takeSnapshot } from "../viewport/snapshot";
import { expose } from "../work/expose";
import type { Model, Report } from "../work/model";
import { IN_BLOOM, STEPPED_ON, squareColor, WRONG_FLAG } from "./look";

export interface Doc {
  readonly garden: SavedGarden | GeneratedGarden;
  readonly clicks: number;
}

/** What a move came to. */
export type Outcome =
  | { kind: "uncovered"; squares: number }
  | { kind: "flagged" | "unflagged" | "under a flag" | "nothing" }
  | { kind: "no chord"; number: number; flags: number };

export interface State extends Report<Doc> {
  status: GardenStatus;
  start: GardenStart | undefined;
  flowersLeft: number;
  /** Squares, with a flower or without. */
  covered: number;
  clicks: number;
  /** Unknown until the first reveal has fixed the garden. */
  threeBV: number | undefined;
  /** The squares of the moves so far. A lost game's last is its flower. */
  moves: Cell[];
  wrongFlags: number;
  outcome?: Outcome;
}

export class Gardener implements Model<Doc, State> {
  private backend: Backend = "reference";
  private game: GardenGame = ENGINES.reference.flowerField.createGame({ rows: 1, cols: 1, flowers: 0 });
  private clicks: number = 0;
  private threeBV: number | undefined;

  async load({ garden, clicks }: Doc): Promise<State> {
    const { createGame, restore } = ENGINES.wasm.flowerField;
    this.game = "format" in garden ? restore(garden) : createGame(garden);
    this.backend = "wasm";
    this.clicks = clicks;
    this.threeBV = undefined;
    return this.state();
  }

  /** Reveals a covered square, or chords on a number. */
  reveal(backend: Backend, cell: Cell): State {
    const game = this.gameOn(backend);
    const seen = this.seenAt(cell);
    if (seen === flowerField.FLAGGED) return this.state({ kind: "under a flag" });
    const { status } = game;
    const [squares, ms] = timed(() => game[seen < 0 ? "reveal" : "chord"](cell.row, cell.col));
    if (squares > 0 || game.status !== status) {
      this.clicks++;
      return { ...this.state({ kind: "uncovered", squares }), ms };
    }
    const around = this.seenAround(cell);
    const flags = around.filter((value) => value === flowerField.FLAGGED).length;
    return this.state(
      around.includes(flowerField.HIDDEN) ? { kind: "no chord", number: seen, flags } : { kind: "nothing" },
    );
  }

  toggleFlag(backend: Backend, cell: Cell): State {
    if (this.seenAt(cell) >= 0) return this.state({ kind: "nothing" });
    return this.state({ kind: this.gameOn(backend).toggleFlag(cell.row, cell.col) ? "flagged" : "unflagged" });
  }

  hint(): Cell | null {
    return this.game.hint();
  }

  snapshot(request: SnapshotRequest): Snapshot | undefined {
    const isWon = this.game.status === "won";
    // In a garden that is won, all that is still covered is a flower.
    const palette = (value: number): string => squareColor(isWon && value < 0 ? FLOWER : value);
    const snapshot = takeSnapshot(this.game.view, palette, request);
    if (!snapshot?.cells || this.game.status === "playing") return snapshot;
    if (isWon) return { ...snapshot, cells: snapshot.cells.map((value) => (value < 0 ? IN_BLOOM : value)) };
    // A loss shows every flower, so any flag that is left is wrong.
    const { cells, view } = snapshot;
    const [row, col] = this.game.toJSON().moves.at(-1) as number[];
    for (const [index, value] of cells.entries()) {
      const isLast =
        view.top + Math.floor(index / request.width) === row && view.left + (index % request.width) === col;
      if (value === flowerField.FLAGGED) cells[index] = WRONG_FLAG;
      else if (value === FLOWER && isLast) cells[index] = STEPPED_ON;
    }
    return snapshot;
  }

  /** A game moves to the other engine as a save. */
  private gameOn(backend: Backend): GardenGame {
    if (backend !== this.backend) this.game = ENGINES[backend].flowerField.restore(this.game.toJSON());
    this.backend = backend;
    return this.game;
  }

  private seenAt({ row, col }: Cell): number {
    return this.game.view.cells[row * this.game.view.cols + col];
  }

  private seenAround({ row, col }: Cell): number[] {
    const { rows, cols } = this.game.view;
    const near = (middle: number, count: number): number[] =>
      [middle - 1, middle, middle + 1].filter((at) => at >= 0 && at < count);
    return near(row, rows).flatMap((y) => near(col, cols).map((x) => this.seenAt({ row: y, col: x })));
  }

  private state(outcome?: Outcome): State {
    const { game, clicks } = this;
    const { status, start, flowers, flags, remaining, view } = game;
    const garden = game.toJSON();
    const isLost = status === "lost";
    if (clicks > 0) this.threeBV ??= ENGINES.wasm.flowerField.threeBV(game.solution());
    const title = `${shapeOf(view)}, ${status === "playing" ? counted(clicks, "click") : status}`;
    const details = [`${grouped(remaining)} to clear`, counted(flags, "flag"), `seed ${garden.seed}`];
    return {
      rows: view.rows,
      cols: view.cols,
      status,
      start,
      flowersLeft: status === "won" ? 0 : flowers - flags,
      covered: status === "playing" ? remaining + flowers : remaining,
      clicks,
      threeBV: this.threeBV,
      moves: garden.moves.map(([row, col]) => ({ row, col })),
      wrongFlags: isLost ? ENGINES.wasm.countCells(view, flowerField.FLAGGED) : 0,
      outcome,
      work: { doc: { garden, clicks }, title, details, isOwn: garden.moves.length > 0 && status === "playing" },
    };
  }
}

expose(new Gardener());
