/** Of `cells` cells shared among `pixels` pixels, the first that belongs to one. */
export function firstCellOf(pixel: number, pixels: number, cells: number): number {
  return Math.ceil(pixel * (cells / pixels));
}
