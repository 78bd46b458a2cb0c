/** Draws one cell value in the square from (0, 0) to (1, 1). */
export type CellPainter = (context: CanvasRenderingContext2D, value: number) => void;

/** Writes a short text in the middle of a painter's square. */
export function centredText(context: CanvasRenderingContext2D, text: string, color: string, size: number): void {
  context.scale(0.01, 0.01);
  Object.assign(context, {
    fillStyle: color,
    font: `700 ${size * 100}px Inter, system-ui, sans-serif`,
    textAlign: "center",
  });
  context.fillText(text, 50, 50 + size * 36);
}

/** A cell's rounded backing, with a gap to its neighbours. */
export function tile(context: CanvasRenderingContext2D, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(0.04, 0.04, 0.92, 0.92, 0.14);
  context.fill();
}

export function disc(context: CanvasRenderingContext2D, color: string, x: number, y: number, radius: number): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}
