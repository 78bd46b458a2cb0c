import { type Backend, type Board, type BombermanEvent, cloneBoard, createBoard, EMPTY, type Size } from "gridblast";
import { boundsOf } from "../shell/bounds";
import { cellOfIndex } from "../shell/cursor";
import { ENGINES, timed } from "../shell/engines";
import { counted, grouped, placeOf, shapeOf } from "../shell/words";
import { type Snapshot, type SnapshotRequest, takeSnapshot } from "../viewport/snapshot";
import { cellsAlong, type Stroke } from "../viewport/stroke";
import { expose } from "../work/expose";
import { bytesOf, checkArea, type Model, type Report } from "../work/model";
import { bombColor } from "./look";

const FRESH_BOMB = 3;
const MAX_SIDE = 8192;

/** Bombs set by hand on the board of some second, which then became the board of second 0. */
interface Edit {
  readonly second: number;
  /** A cell's index for a bomb that was set, and its complement for one that was removed. */
  readonly cells: number[];
}

export interface Doc {
  /** A random board, or the name of the file. */
  readonly source: (Size & { density: number; seed: number }) | string;
  readonly edits: Edit[];
  second: number;
}

export interface State extends Report<Doc> {
  second: number;
  /** On loading a file whose header asks for a second. */
  headerSeconds?: number;
  /** After a step of one second. */
  exploded?: number;
  /** The latest event, after `nextEvent`. */
  event?: BombermanEvent & { second: number; number: number; total: number };
}

/** A second in slow motion: its events, and the board with those so far applied. */
interface Walkthrough {
  readonly events: BombermanEvent[];
  readonly shown: Board;
  done: number;
}

function apply(board: Board, cells: readonly number[]): void {
  for (const cell of cells) board.cells[cell < 0 ? ~cell : cell] = cell < 0 ? EMPTY : FRESH_BOMB;
}

async function boardOf({ source }: Doc, file?: Blob): Promise<{ board: Board; seconds?: number }> {
  if (typeof source === "string") return ENGINES.wasm.bomberman.parse(await bytesOf(file as Blob));
  const { rows, cols, density, seed } = source;
  const weights = [1 - density, density];
  return { board: ENGINES.wasm.randomBoard(rows, cols, { values: [EMPTY, FRESH_BOMB], weights, seed }) };
}

export class Simulation implements Model<Doc, State> {
  private doc: Doc = { source: "", edits: [], second: 0 };
  private board: Board = createBoard(1, 1);
  /** The board at second 0, kept once the clock has run, for jumping back. */
  private start: Board | undefined;
  private walkthrough: Walkthrough | undefined;
  /** How many the board had before any drawing. */
  private bombs: number = 0;

  async load(doc: Doc, file?: Blob): Promise<State> {
    const { board, seconds } = await boardOf(doc, file);
    checkArea(board, MAX_SIDE);
    this.bombs = ENGINES.wasm.countCells(board, FRESH_BOMB);
    for (const { second, cells } of doc.edits) {
      ENGINES.wasm.bomberman.advance(board, second);
      apply(board, cells);
    }
    this.board = board;
    this.doc = { ...doc, second: 0 };
    this.start = this.walkthrough = undefined;
    if (doc.second > 0) this.jump("wasm", doc.second);
    return { ...this.state(), headerSeconds: seconds };
  }

  /** Puts fresh bombs on cells, or with `toggle` takes away those that are there. The clock starts again from there. */
  draw(stroke: Stroke, toggle: boolean): State {
    const { board, doc } = this;
    const cells = [...cellsAlong(stroke, boundsOf(board))]
      .map(({ row, col }) => row * board.cols + col)
      .map((index) => (toggle && board.cells[index] > 0 ? ~index : index));
    const hasRun = doc.second > 0;
    if (hasRun || doc.edits.length === 0) doc.edits.push({ second: doc.second, cells: [] });
    for (const cell of cells) doc.edits[doc.edits.length - 1].cells.push(cell);
    apply(board, cells);
    doc.second = 0;
    this.start = this.walkthrough = undefined;
    return { ...this.state(), loss: hasRun ? "replaces" : undefined };
  }

  jump(backend: Backend, second: number): State {
    this.walkthrough = undefined;
    this.start ??= cloneBoard(this.board);
    if (second < this.doc.second) {
      this.board.cells.set(this.start.cells);
      this.doc.second = 0;
    }
    const from = this.doc.second;
    const [reached, ms] = timed(() => ENGINES[backend].bomberman.advance(this.board, second - from, { from }));
    this.doc.second = reached;
    return { ...this.state(), ms };
  }

  step(backend: Backend): State {
    const exploded = ENGINES.wasm.countCells(this.board, 1);
    return { ...this.jump(backend, this.doc.second + 1), exploded };
  }

  nextEvent(backend: Backend): State {
    const second = this.doc.second + 1;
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

  private state(): State {
    const { doc, board } = this;
    const { source, edits, second } = doc;
    const isFile = typeof source === "string";
    const title = `${isFile ? `${source}, ` : ""}${shapeOf(board)}${edits.length > 0 ? ", drawn on" : ""}`;
    const drawn = edits.at(-1)?.cells ?? [];
    const details = [
      counted(edits.length, "drawing"),
      `${counted(drawn.length, "cell")} drawn`,
      ...drawn.slice(-1).map((cell) => `last at ${placeOf(cellOfIndex(cell < 0 ? ~cell : cell, board))}`),
      `${counted(this.bombs, "bomb")} at first`,
      `second ${grouped(second)}`,
    ];
    const work = { doc, title, details, isOwn: isFile || edits.length > 0, isUntouched: edits.length === 0 };
    return { rows: board.rows, cols: board.cols, second, work };
  }
}

expose(new Simulation());
