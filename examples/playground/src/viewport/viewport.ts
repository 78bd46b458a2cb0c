import { middleOf, sizeOf } from "../shell/bounds";
import { type Cell, nearestIn } from "../shell/cursor";
import { Camera, LEAST_PIXELS, type Point } from "./camera";
import { drawGrid, drawMarks, type Marks, outline } from "./marks";
import type { CellPainter } from "./painting";
import type { Snapshot, SnapshotRequest } from "./snapshot";

/** From this many pixels a cell, cells are drawn one by one. */
export const CLOSE_UP_SCALE = 10;

/**
 * Shows a board that lives in a worker. The last snapshot follows the camera at once, and a sharper one
 * replaces it when the worker is free, so the page never waits on the board's size.
 */
export class Viewport {
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera = new Camera();
  marks: Marks = {};
  /** Where the mouse is, if it has moved since the last key. */
  pointer: Point | undefined;
  /** Settles when the picture is up to date. */
  caughtUp: Promise<void> = Promise.resolve();
  private readonly ask: (request: SnapshotRequest) => Promise<Snapshot | undefined>;
  /** Without one, a close-up is plain squares. */
  private readonly paintCell: CellPainter | undefined;
  /** The keyboard's cell. It is remembered while it is hidden. */
  private cursor: Cell | undefined;
  private showsCursor: boolean = false;
  private readonly image: HTMLCanvasElement = document.createElement("canvas");
  private snapshot: Snapshot | undefined;
  /** Counts them, so that no picture of the last is shown for the next. */
  private boards: number = 0;
  private isStale: boolean = false;
  private isAsking: boolean = false;
  private frame: number = 0;

  constructor(canvas: HTMLCanvasElement, paintCell: CellPainter | undefined, ask: Viewport["ask"]) {
    this.canvas = canvas;
    this.ask = ask;
    this.paintCell = paintCell;
    new ResizeObserver(() => this.resize()).observe(canvas);
    this.resize();
  }

  /** The cell that a letter key acts on: the mouse's or the keyboard's, whichever moved last. */
  get aim(): Cell | undefined {
    if (this.pointer) return this.camera.cellAt(this.pointer);
    return this.showsCursor ? this.cursorInView() : undefined;
  }

  /** The cursor, or the nearest cell to it that is on screen. */
  cursorInView(): Cell {
    const view = this.camera.visibleCells();
    return nearestIn(view, this.cursor ?? middleOf(view));
  }

  moveCursor(cell: Cell | undefined, shows: boolean): void {
    this.cursor = cell ?? this.cursor;
    this.showsCursor = shows;
    if (shows) this.pointer = undefined;
    this.refresh();
  }

  /** What to ask for, to fill the screen. */
  get request(): SnapshotRequest {
    const { scale } = this.camera;
    const view = this.camera.visibleCells();
    const { rows, cols } = sizeOf(view);
    const pixels = (cells: number): number => Math.ceil(cells * Math.min(1, scale));
    const closeUp = scale >= CLOSE_UP_SCALE && this.paintCell !== undefined;
    return { view, width: pixels(cols), height: pixels(rows), closeUp };
  }

  /** For another board. */
  startAfresh(): void {
    this.boards++;
    this.snapshot = this.cursor = undefined;
    this.marks = {};
    this.fit();
  }

  fit(): void {
    this.camera.fit();
    this.refresh();
  }

  /** Call when the board or the camera has changed. */
  refresh(): void {
    this.isStale = true;
    this.scheduleDraw();
    if (!this.isAsking) this.caughtUp = this.catchUp();
  }

  private resize(): void {
    const { canvas, camera } = this;
    if (canvas.clientWidth === 0) return;
    camera.resize(canvas.clientWidth, canvas.clientHeight);
    canvas.width = Math.round(camera.width * devicePixelRatio);
    canvas.height = Math.round(camera.height * devicePixelRatio);
    this.refresh();
  }

  private async catchUp(): Promise<void> {
    this.isAsking = true;
    try {
      while (this.isStale) {
        this.isStale = false;
        const { boards } = this;
        // Whatever stopped the worker has been said, and the last picture stays.
        const snapshot = await this.ask(this.request).catch(() => undefined);
        if (snapshot && boards === this.boards) this.accept(snapshot);
      }
    } finally {
      this.isAsking = false;
      this.scheduleDraw();
    }
  }

  private accept(snapshot: Snapshot): void {
    const { data, width, height } = snapshot.picture;
    Object.assign(this.image, { width, height })
      .getContext("2d")
      ?.putImageData(new ImageData(data, width, height), 0, 0);
    this.snapshot = snapshot;
    this.scheduleDraw();
  }

  private scheduleDraw(): void {
    this.canvas.setAttribute("aria-busy", "true");
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw(this.canvas.getContext("2d") as CanvasRenderingContext2D);
      this.canvas.setAttribute("aria-busy", `${this.isAsking}`);
    });
  }

  private draw(context: CanvasRenderingContext2D): void {
    const size = this.camera.scale * devicePixelRatio;
    const x = (col: number): number => Math.round(this.camera.x * devicePixelRatio + col * size);
    const y = (row: number): number => Math.round(this.camera.y * devicePixelRatio + row * size);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    if (!this.snapshot) return;
    const { view, picture, cells } = this.snapshot;
    if (cells) {
      const sprites = new Map<number, HTMLCanvasElement>();
      for (const [index, value] of cells.entries()) {
        const sprite = sprites.get(value) ?? this.spriteOf(value, size);
        sprites.set(value, sprite);
        context.drawImage(
          sprite,
          x(view.left + (index % picture.width)),
          y(view.top + Math.floor(index / picture.width)),
        );
      }
    } else {
      context.imageSmoothingEnabled = false;
      const [width, height] = [x(view.right + 1) - x(view.left), y(view.bottom + 1) - y(view.top)];
      const least = LEAST_PIXELS * devicePixelRatio;
      context.drawImage(this.image, x(view.left), y(view.top), Math.max(width, least), Math.max(height, least));
    }
    context.save();
    context.scale(devicePixelRatio, devicePixelRatio);
    if (!this.paintCell && this.camera.scale >= CLOSE_UP_SCALE) drawGrid(context, this.camera);
    drawMarks(context, this.camera, this.marks);
    if (this.showsCursor) outline(context, this.camera, this.cursorInView(), "#fff");
    context.restore();
  }

  private spriteOf(value: number, size: number): HTMLCanvasElement {
    const sprite = Object.assign(document.createElement("canvas"), { width: Math.ceil(size), height: Math.ceil(size) });
    const context = sprite.getContext("2d") as CanvasRenderingContext2D;
    context.scale(size, size);
    this.paintCell?.(context, value);
    return sprite;
  }
}
