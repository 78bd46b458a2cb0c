import { expose } from "comlink";
import { type Backend, type Board, type BombermanEvent, cloneBoard, createBoard, EMPTY } from "gridblast";
import type { Cell } from "../shell/cursor";
import { ENGINES, timed } from "../shell/engines";
import { type Snapshot, type SnapshotRequest, takeSnapshot } from "../viewport/snapshot";
import { bombColor } from "./look";

const FRESH_BOMB = 3;
const MAX_CELLS = 8192 * 8192;

export interface State {
  rows: number;
  cols: number;
  second: number;
  /** How long the engine took, after a step or a jump. */
  ms?: number;
  /** The latest event, after `nextEvent`. */
  event?: BombermanEvent & { second: number; number: number; total: number };
}

/** A second in slow motion: its events, and the board with those so far applied. */
interface Walkthrough {
  readonly events: BombermanEvent[];
  readonly shown: Board;
  done: number;
}

export class Simulation {
  private board: Board = createBoard(1, 1);
  private second: number = 0;
  /** The board at second 0, kept once the clock has run, for jumping back. */
  private start: Board | undefined;
  private walkthrough: Walkthrough | undefined;

  create(side: number, density: number): State {
    return this.restart(
      ENGINES.wasm.randomBoard(side, side, { values: [EMPTY, FRESH_BOMB], weights: [1 - density, density] }),
    );
  }

  async open(file: Blob): Promise<[State, headerSeconds: number | undefined]> {
    const { board, seconds } = ENGINES.wasm.bomberman.parse(new Uint8Array(await file.arrayBuffer()));
    if (board.cells.length === 0) throw new Error('found no cells, expected rows of "." and "O"');
    if (board.cells.length > MAX_CELLS)
      throw new Error(`this board is ${board.rows}×${board.cols}; the playground stops at 8192×8192 cells`);
    return [this.restart(board), seconds];
  }

  /** Puts fresh bombs on cells, or with `toggle` takes away those that are there. */
  draw(cells: readonly Cell[], toggle: boolean): State {
    const board = this.walkthrough?.shown ?? this.board;
    for (const { row, col } of cells) {
      const index = row * board.cols + col;
      board.cells[index] = toggle && board.cells[index] > 0 ? EMPTY : FRESH_BOMB;
    }
    return this.restart(board);
  }

  jump(backend: Backend, second: number): State {
    this.walkthrough = undefined;
    this.start ??= cloneBoard(this.board);
    if (second < this.second) {
      this.board.cells.set(this.start.cells);
      this.second = 0;
    }
    const from = this.second;
    const [reached, ms] = timed(() => ENGINES[backend].bomberman.advance(this.board, second - from, { from }));
    this.second = reached;
    return { ...this.state(), ms };
  }

  step(backend: Backend): State {
    return this.jump(backend, this.second + 1);
  }

  nextEvent(backend: Backend): State {
    const second = this.second + 1;
    this.walkthrough ??= {
      events: [...ENGINES[backend].bomberman.events(this.board, second)],
      shown: cloneBoard(this.board),
      done: 0,
    };
    const { events, shown } = this.walkthrough;
    const event = events.at(this.walkthrough.done++);
    if (!event) return this.step(backend);
    const index = event.row * shown.cols + event.col;
    shown.cells[index] = { explode: EMPTY, clear: EMPTY, countdown: shown.cells[index] - 1, plant: FRESH_BOMB }[
      event.type
    ];
    const number = this.walkthrough.done;
    return {
      ...(number === events.length ? this.step(backend) : this.state()),
      event: { ...event, second, number, total: events.length },
    };
  }

  snapshot(request: SnapshotRequest): Snapshot | undefined {
    return takeSnapshot(this.walkthrough?.shown ?? this.board, bombColor, request);
  }

  private restart(board: Board): State {
    this.board = board;
    this.second = 0;
    this.start = this.walkthrough = undefined;
    return this.state();
  }

  private state(): State {
    return { rows: this.board.rows, cols: this.board.cols, second: this.second };
  }
}

expose(new Simulation());
