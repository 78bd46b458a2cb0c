// OpenCV.js, with its matrices made ahead of time. Like gridblast, it is timed from and to ordinary typed arrays.
import { createRequire } from "node:module";
import type * as OpenCV from "@techstark/opencv-js";
import type { Board, Picture } from "../../dist/index.js";
import { PAINT, type Place } from "../boards";
import type { Contender } from "../contender";

const cv: typeof OpenCV = await createRequire(import.meta.url)("@techstark/opencv-js");

export const OPENCV_JS_BUILD: string = cv.getBuildInformation().includes("-msimd128") ? "Wasm SIMD" : "no SIMD";

/** A box sum includes the centre, which is taken off outside the timing. `board` holds 0 and 1. */
export function withoutCentre(sums: Int8Array, board: Board): Int8Array {
  return sums.map((sum, index) => sum - board.cells[index]);
}

/** Renumbers labels by first appearance, outside the timing. */
export function inRowOrder(labels: Int32Array): Int32Array {
  const numbers = new Int32Array(labels.reduce((most, label) => Math.max(most, label)) + 1);
  let count = 0;
  return labels.map((label) => {
    if (label !== 0 && numbers[label] === 0) numbers[label] = ++count;
    return numbers[label];
  });
}

function deleting(...matrices: OpenCV.Mat[]): () => void {
  return (): void => matrices.forEach((matrix) => void matrix.delete());
}

function matrices({ rows, cols }: Board, ...types: number[]): [OpenCV.Mat[], dispose: () => void] {
  const made = types.map((type) => new cv.Mat(rows, cols, type));
  return [made, deleting(...made)];
}

export function boxFilter(board: Board): Contender {
  const [[source, target], dispose] = matrices(board, cv.CV_8UC1, cv.CV_8UC1);
  const out = new Int8Array(board.cells.length);
  return {
    run(): void {
      source.data8S.set(board.cells);
      cv.boxFilter(source, target, -1, new cv.Size(3, 3), new cv.Point(-1, -1), false, cv.BORDER_CONSTANT);
      out.set(target.data8S);
    },
    result: (): Int8Array => withoutCentre(out, board),
    dispose,
  };
}

export function dilation(board: Board, radius: number): Contender {
  const [[source, target]] = matrices(board, cv.CV_8UC1, cv.CV_8UC1);
  const square = cv.Mat.ones(2 * radius + 1, 2 * radius + 1, cv.CV_8UC1);
  const out = new Int8Array(board.cells.length);
  function run(): void {
    source.data8S.set(board.cells);
    cv.dilate(source, target, square);
    out.set(target.data8S);
  }
  return { run, result: (): Int8Array => out, dispose: deleting(source, target, square) };
}

export function exactDistances(board: Board): Contender {
  const [[source, target], dispose] = matrices(board, cv.CV_8UC1, cv.CV_32F);
  const out = new Float32Array(board.cells.length);
  function run(): void {
    source.data8S.set(board.cells);
    cv.distanceTransform(source, target, cv.DIST_L2, cv.DIST_MASK_PRECISE);
    out.set(target.data32F);
  }
  return { run, result: (): Float32Array => out, dispose };
}

export function floodFill(board: Board, [row, col]: Place): Contender {
  const image = new cv.Mat(board.rows, board.cols, cv.CV_8UC1);
  const mask = new cv.Mat(board.rows + 2, board.cols + 2, cv.CV_8UC1);
  const cells = board.cells.slice();
  return {
    prepare(): void {
      cells.set(board.cells);
      // With a mask that it has used before, floodFill silently does nothing.
      mask.data.fill(0);
    },
    run(): void {
      image.data8S.set(cells);
      cv.floodFill(image, mask, new cv.Point(col, row), new cv.Scalar(PAINT));
      cells.set(image.data8S);
    },
    result: (): Int8Array => cells,
    dispose: deleting(image, mask),
  };
}

export function connectedComponents(board: Board): Contender {
  const [[source, target], dispose] = matrices(board, cv.CV_8UC1, cv.CV_32S);
  const labels = new Int32Array(board.cells.length);
  return {
    run(): void {
      source.data8S.set(board.cells);
      cv.connectedComponents(source, target, 4, cv.CV_32S);
      labels.set(target.data32S);
    },
    result: (): Int32Array => inRowOrder(labels),
    dispose,
  };
}

/** Its measures stay in its matrices, and are listed as bench/peers/native.py lists them outside the timing. */
export function componentsWithStats(board: Board): Contender {
  const [[source, target], dispose] = matrices(board, cv.CV_8UC1, cv.CV_32S);
  const [stats, centres] = [new cv.Mat(), new cv.Mat()];
  return {
    run(): void {
      source.data8S.set(board.cells);
      cv.connectedComponentsWithStats(source, target, stats, centres, 4, cv.CV_32S);
    },
    result(): Float64Array {
      const regions = [...new Set(target.data32S)].filter((label) => label > 0);
      const [boxes, means] = [stats.data32S, centres.data64F];
      return Float64Array.from(
        regions.flatMap((label) => {
          const [left, top, width, height, size] = boxes.subarray(5 * label, 5 * label + 5);
          return [left, top, left + width - 1, top + height - 1, size, means[2 * label], means[2 * label + 1]];
        }),
      );
    },
    dispose(): void {
      dispose();
      deleting(stats, centres)();
    },
  };
}

/** OpenCV fills three channels at most, so a picture goes to RGB and back outside the timing. */
export function withoutAlpha({ data, width, height }: Picture): Uint8Array {
  return new Uint8Array(3 * width * height).map((_, index) => data[index + Math.floor(index / 3)]);
}

export function withAlpha({ data }: Picture, rgb: Uint8Array): Uint8ClampedArray {
  return data.map((alpha, index) => (index % 4 === 3 ? alpha : rgb[index - (index >> 2)]));
}

/** A red paint bucket. */
export function fillPixels(picture: Picture, x: number, y: number, tolerance: number): Contender {
  const { width, height } = picture;
  const image = new cv.Mat(height, width, cv.CV_8UC3);
  const rgb = withoutAlpha(picture);
  const pixels = rgb.slice();
  const mask = new cv.Mat(height + 2, width + 2, cv.CV_8UC1);
  const range = new cv.Scalar(tolerance, tolerance, tolerance);
  return {
    prepare(): void {
      pixels.set(rgb);
      mask.data.fill(0);
    },
    run(): void {
      image.data.set(pixels);
      cv.floodFill(
        image,
        mask,
        new cv.Point(x, y),
        new cv.Scalar(255, 0, 0),
        new cv.Rect(),
        range,
        range,
        4 | cv.FLOODFILL_FIXED_RANGE,
      );
      pixels.set(image.data);
    },
    result: (): Uint8ClampedArray => withAlpha(picture, pixels),
    dispose: deleting(image, mask),
  };
}
