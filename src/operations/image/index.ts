import { asSigned } from "../../board/board";
import { checkCellCount, checkInteger, invalidArgument, isBytes, isIntegerIn } from "../../board/checks";
import { checkOptions } from "../../board/options";
import type { Connectivity, Region } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { type Color, pixelOf } from "../../picture/palette";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import { topologyOf } from "../topology";
import { driver } from "./driver";
import { CHANNELS, fillPixels } from "./plain";

const FILL_PIXELS: Kernel<typeof fillPixels> = { plain: fillPixels, driver };

/** Pixels in rows from the top left, four bytes each, as in an `ImageData`. */
export interface RgbaImage {
  readonly data: Uint8ClampedArray | Uint8Array;
  readonly width: number;
  readonly height: number;
}

export interface FillImageOptions {
  /** How far each of a pixel's four channels may lie from the start pixel's: 0 (the default) to 255. */
  tolerance?: number;
  /** 4 by default. */
  connectivity?: Connectivity;
}

function checkImage(image: RgbaImage): void {
  if (typeof image !== "object" || image === null) throw invalidArgument("image", "{ data, width, height }", image);
  const { data, width, height } = image;
  checkInteger("image.width", width, 0);
  checkInteger("image.height", height, 0);
  if (!isBytes(data) || data.length !== width * height * CHANNELS) {
    throw invalidArgument(
      "image.data",
      `${width * height * CHANNELS} bytes, four for each pixel of ${width}×${height}`,
      data,
    );
  }
  checkCellCount(height, width);
}

/** A paint bucket, in place: it takes the connected pixels that are like the one at (x, y), and returns their region. */
export function fillImage(
  image: RgbaImage,
  x: number,
  y: number,
  color: Color,
  options: FillImageOptions = {},
): Region {
  checkImage(image);
  const { data, width, height } = image;
  if (!isIntegerIn(x, 0, width - 1) || !isIntegerIn(y, 0, height - 1)) {
    const expected = `whole numbers from 0, below ${width} and ${height}`;
    throw new GridError(
      "INVALID_ARGUMENT",
      `x ${describe(x)}, y ${describe(y)} is not a pixel of the image: expected ${expected}`,
    );
  }
  const { tolerance = 0, connectivity } = checkOptions("fillImage", options, ["tolerance", "connectivity"]);
  checkInteger("tolerance", tolerance, 0, 255);
  const bucket = { ...topologyOf({ connectivity }, 4), tolerance, color: pixelOf("color", color) };
  const bytes = asSigned({ rows: height, cols: width * CHANNELS, cells: data });
  return runKernel(FILL_PIXELS, bytes, y | 0, x | 0, bucket);
}
