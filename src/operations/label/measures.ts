import { allocate } from "../../host/memory";

/** Each array is indexed by the labels of `labelRegions`. Entry 0 is 0 in all but `sizes`. */
export interface RegionMeasures {
  count: number;
  /** How many cells each region has; `sizes[0]` counts the background. */
  sizes: Uint32Array;
  /** The index of a region's first cell in row-major order. */
  first: Int32Array;
  /** Its least and greatest row and column. */
  top: Int32Array;
  left: Int32Array;
  bottom: Int32Array;
  right: Int32Array;
  /** Its centre. With `wrap`, that of the region in one piece, unless it goes all the way round. */
  meanRow: Float64Array;
  meanCol: Float64Array;
}

export function blankMeasures(count: number): RegionMeasures {
  const [first, top, left, bottom, right] = Array.from({ length: 5 }, () => allocate(Int32Array, count + 1));
  const [meanRow, meanCol] = Array.from({ length: 2 }, () => allocate(Float64Array, count + 1));
  return { count, sizes: allocate(Uint32Array, count + 1), first, top, left, bottom, right, meanRow, meanCol };
}
