export type Shape = "square" | "diamond" | "disc";

export const SHAPES: readonly Shape[] = ["square", "diamond", "disc"];

/** How far to each side a shape reaches, so many rows from its centre; −1 past its top. */
export function halfWidthOf(shape: Shape, radius: number, dRow: number): number {
  if (dRow > radius) return -1;
  return Math.floor(
    shape === "square" ? radius : shape === "diamond" ? radius - dRow : Math.sqrt(radius ** 2 - dRow ** 2),
  );
}
