import type { Cell, Size } from "../shell/cursor";
import { Camera } from "./camera";
import type { CellPainter } from "./painting";
import type { Snapshot, SnapshotRequest } from "./snapshot";

/** From this many pixels a cell, cells are drawn one by one. */
const CLOSE_UP_SCALE = 10;

/**
 * Shows a board that lives in a worker. The last snapshot follows the camera at once, and a sharper one
 * replaces it when the worker is free, so the page never waits on the board's size.
 */
export class Viewport {
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera = new Camera();
  /** The keyboard's cell. */
  cursor: Cell | undefined;
  highlight: Cell | undefined;
  private readonly ask: (request: SnapshotRequest) => Promise<Snapshot | undefined>;
  private readonly paintCell: CellPainter;
  private readonly image: HTMLCanvasElement = document.createElement("canvas");
  private snapshot: Snapshot | undefined;
  private isStale: boolean = false;
  private isAsking: boolean = false;
  private frame: number = 0;

  constructor(canvas: HTMLCanvasElement, ask: Viewport["ask"], paintCell: CellPainter) {
    this.canvas = canvas;
    this.ask = ask;
    this.paintCell = paintCell;
    new ResizeObserver(() => this.resize()).observe(canvas);
  }

  setBoard({ rows, cols }: Size): void {
    this.camera.board = { rows, cols };
    this.snapshot = this.cursor = undefined;
    this.camera.fit();
    this.refresh();
  }

  /** Call when the board or the camera has changed. */
  refresh(): void {
    this.isStale = true;
    this.scheduleDraw();
    if (!this.isAsking) void this.catchUp();
  }

  private resize(): void {
    const { canvas, camera } = this;
    if (canvas.clientWidth === 0) return;
    const wasFitted = camera.scale === camera.fitScale;
    camera.width = canvas.clientWidth;
    camera.height = canvas.clientHeight;
    canvas.width = Math.round(camera.width * devicePixelRatio);
    canvas.height = Math.round(camera.height * devicePixelRatio);
    camera.zoom(wasFitted ? 0 : 1);
    this.refresh();
  }

  private async catchUp(): Promise<void> {
    this.isAsking = true;
    try {
      while (this.isStale) {
        this.isStale = false;
        const { scale, board } = this.camera;
        const view = this.camera.visibleCells();
        const pixels = (cells: number): number => Math.ceil(cells * Math.min(1, scale));
        const request = { view, width: pixels(view.right - view.left + 1), height: pixels(view.bottom - view.top + 1) };
        const snapshot = await this.ask({ ...request, closeUp: scale >= CLOSE_UP_SCALE });
        if (snapshot && board === this.camera.board) this.accept(snapshot);
      }
    } finally {
      this.isAsking = false;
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
      context.drawImage(
        this.image,
        x(view.left),
        y(view.top),
        x(view.right + 1) - x(view.left),
        y(view.bottom + 1) - y(view.top),
      );
    }
    Object.assign(context, { strokeStyle: "#fff", lineWidth: 2.5 * devicePixelRatio });
    for (const cell of [this.highlight, this.cursor]) {
      if (cell) context.strokeRect(x(cell.col), y(cell.row), Math.max(size, 4), Math.max(size, 4));
    }
  }

  private spriteOf(value: number, size: number): HTMLCanvasElement {
    const sprite = Object.assign(document.createElement("canvas"), { width: Math.ceil(size), height: Math.ceil(size) });
    const context = sprite.getContext("2d") as CanvasRenderingContext2D;
    context.scale(size, size);
    this.paintCell(context, value);
    return sprite;
  }
}
