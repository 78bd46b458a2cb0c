// What a worker sends the page in place of its board: only what is on screen.
import { transfer } from "comlink";
import { type BoardOf, type Bounds, type Palette, type Picture, toRGBA } from "gridblast";
import { boundsOf, liesOn } from "../shell/bounds";

/** Some cells, and the pixels to show them in. */
export interface Frame {
  readonly view: Bounds;
  readonly width: number;
  readonly height: number;
}

export interface SnapshotRequest extends Frame {
  /** Whether cells are large enough to be drawn one by one. */
  readonly closeUp: boolean;
}

export interface Snapshot {
  readonly view: Bounds;
  readonly picture: Picture;
  /** The view's own cells, for a close-up. */
  readonly cells?: Int8Array;
}

export function takeSnapshot(
  board: BoardOf<Int8Array | Int32Array>,
  palette: Palette,
  { view, width, height, closeUp }: SnapshotRequest,
): Snapshot | undefined {
  // A request may have been made for an earlier, larger board.
  if (!liesOn(boundsOf(board), view)) return undefined;
  const picture = toRGBA(board, { palette, view, width, height });
  const cellAt = (index: number): number =>
    board.cells[(view.top + Math.floor(index / width)) * board.cols + view.left + (index % width)];
  const cells = closeUp ? Int8Array.from({ length: width * height }, (_, index) => cellAt(index)) : undefined;
  return transfer({ view, picture, cells }, [picture.data.buffer]);
}
