import { expose } from "comlink";
import type { Backend, GardenGame, GardenStatus, GeneratedGarden } from "gridblast";
import type { Cell } from "../shell/cursor";
import { ENGINES, timed } from "../shell/engines";
import { type Snapshot, type SnapshotRequest, takeSnapshot } from "../viewport/snapshot";
import { squareColor } from "./look";

export interface State {
  status: GardenStatus;
  flowersLeft: number;
  remaining: number;
  clicks: number;
  /** Unknown until the first reveal has fixed the garden. */
  threeBV: number | undefined;
  /** After a reveal. */
  uncovered?: number;
  ms?: number;
}

interface Action extends Cell {
  readonly method: "reveal" | "toggleFlag";
}

export class Gardener {
  private backend: Backend = "reference";
  private game: GardenGame = ENGINES.reference.flowerField.createGame({ rows: 1, cols: 1, flowers: 0 });
  private actions: Action[] = [];
  private clicks: number = 0;
  private threeBV: number | undefined;

  create(backend: Backend, options: GeneratedGarden): State {
    this.game = ENGINES[backend].flowerField.createGame(options);
    this.backend = backend;
    this.actions = [];
    this.clicks = 0;
    this.threeBV = undefined;
    return this.state();
  }

  act(backend: Backend, action: Action): State {
    if (backend !== this.backend) this.moveTo(backend);
    const wasPlaying = this.game.status === "playing";
    const [result, ms] = timed(() => this.game[action.method](action.row, action.col));
    this.actions.push(action);
    if (typeof result !== "number") return this.state();
    if (result > 0 || (wasPlaying && this.game.status === "lost")) this.clicks++;
    if (result > 0) this.threeBV ??= ENGINES[backend].flowerField.threeBV(this.game.solution());
    return { ...this.state(), uncovered: result, ms };
  }

  snapshot(request: SnapshotRequest): Snapshot | undefined {
    return takeSnapshot(this.game.view, squareColor, request);
  }

  /** A seed gives the same garden on either engine, so a game moves by being played again. */
  private moveTo(backend: Backend): void {
    const { view, flowers, seed } = this.game;
    this.game = ENGINES[backend].flowerField.createGame({ rows: view.rows, cols: view.cols, flowers, seed });
    this.backend = backend;
    for (const { method, row, col } of this.actions) this.game[method](row, col);
  }

  private state(): State {
    const { status, flowers, flags, remaining } = this.game;
    return { status, flowersLeft: flowers - flags, remaining, clicks: this.clicks, threeBV: this.threeBV };
  }
}

expose(new Gardener());
