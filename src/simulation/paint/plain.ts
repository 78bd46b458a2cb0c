/** `colors` has a pixel for each state. */
export function paint(cells: Int8Array, colors: Int32Array, pixels: Int32Array): void {
  for (let index = 0; index < cells.length; index++) pixels[index] = colors[cells[index]];
}
