import { type Board, type BoardOf, type Color, type Palette, toRGBA } from "gridblast";
import { sizeOf } from "../shell/bounds";
import type { Snapshot, SnapshotRequest } from "../viewport/snapshot";
import { WALL } from "./terrain";

const WALL_COLOR: readonly number[] = [0x1c, 0x21, 0x30];
const [OPEN_COLOR, CHEAP_COLOR, DEAR_COLOR] = [0x8b95ad, 0xdde3f0, 0x6b5a24].map((rgb) => [
  rgb >> 16,
  (rgb >> 8) & 255,
  rgb & 255,
]);
const PAINTS: readonly string[] = ["#4f8fe6", "#58c486", "#ff5c4d", "#b88cff", "#5fd9d9", "#ff8fc4"];

/** What is shown in the cells that are no walls. */
export interface Layer {
  readonly cells: Int8Array | Int32Array | Float32Array;
  readonly palette: Palette;
}

/** The cell value of the fill with this number. */
export function paintFor(fill: number): number {
  return -1 - (fill % PAINTS.length);
}

/** Dear ground is browner, and cheap ground paler. */
export function groundColors(costs: readonly number[]): Palette {
  return (value: number): Color => {
    if (value < 0) return PAINTS[-1 - value];
    const cost = costs[value] ?? 1;
    const [far, share] = cost < 1 ? [CHEAP_COLOR, 1 - cost] : [DEAR_COLOR, 1 - 1 / cost];
    return OPEN_COLOR.map((channel, index) => Math.round(channel + (far[index] - channel) * share));
  };
}

/** From yellow at the start, through green, to violet at the farthest cell. */
export function distanceColors(most: number): Palette {
  return (cost: number): Color => {
    if (cost < 0 || cost === Infinity) return "#3a4156";
    const far = cost / (most || 1);
    return [253 - 700 * far + 590 * far * far, 231 - 160 * far, 40 + 290 * far - 110 * far * far].map(Math.round);
  };
}

/** Each pixel shows one of its open cells, darkened by its walls. Even a few darken it much, so that thin walls show from afar. */
export function snapshotOf(ground: Board, layer: Layer, { view, width, height }: SnapshotRequest): Snapshot {
  const { rows, cols } = sizeOf(view);
  const { cells } = ground;
  const shown = layer.cells.slice(0, width * height);
  const dark = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [y, y + 1].map((edge) => view.top + Math.floor((edge * rows) / height));
    for (let x = 0; x < width; x++) {
      const left = view.left + Math.floor((x * cols) / width);
      const across = view.left + Math.floor(((x + 1) * cols) / width) - left;
      let walls = 0;
      let open = top * ground.cols + left;
      for (let start = open, row = top; row < bottom; row++, start += ground.cols) {
        for (let index = start; index < start + across; index++) {
          if (cells[index] === WALL) walls++;
          else open = index;
        }
      }
      shown[y * width + x] = layer.cells[open];
      dark[y * width + x] = Math.sqrt(walls / (across * (bottom - top)));
    }
  }
  const picture = toRGBA({ rows: height, cols: width, cells: shown } as BoardOf<Int32Array>, {
    palette: layer.palette,
  });
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = 0; channel < 3; channel++)
      data[at + channel] += (WALL_COLOR[channel] - data[at + channel]) * dark[at >> 2];
  }
  return { view, picture };
}
