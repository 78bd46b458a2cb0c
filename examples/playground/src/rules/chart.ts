import type { Panel } from "../shell/panel";
import { grouped } from "../shell/words";

/** How many readings it shows: one a pixel. */
const LENGTH = 300;
const HEIGHT = 200;

/** Each state's share of the cells, stacked, over the latest frames. */
export class Chart {
  private readonly panel: Panel;
  private readonly canvas: HTMLCanvasElement;
  private readings: { generation: number; counts: readonly number[] }[] = [];

  constructor(panel: Panel) {
    this.panel = panel;
    this.canvas = Object.assign(panel.part<HTMLCanvasElement>("chart"), { width: LENGTH, height: HEIGHT });
  }

  /** A reading replaces any that are not earlier, as after a reset. */
  record(generation: number, counts: readonly number[], colors: readonly string[]): void {
    const earlier = this.readings.filter((reading) => reading.generation < generation);
    this.readings = [...earlier.slice(1 - LENGTH), { generation, counts }];
    this.panel.show(
      "span",
      `Shares of the cells, generations ${grouped(this.readings[0].generation)} to ${grouped(generation)}`,
    );
    const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    const total = counts.reduce((sum, count) => sum + count);
    const tops = this.readings.map(() => 0);
    context.clearRect(0, 0, LENGTH, HEIGHT);
    // State 0 is on top, as the ground that the others rise from.
    for (const [state, color] of colors.entries()) {
      context.beginPath();
      context.moveTo(0, HEIGHT);
      context.lineTo(0, tops[0]);
      for (const [at, reading] of this.readings.entries()) {
        context.lineTo((LENGTH * at) / Math.max(1, tops.length - 1), tops[at]);
        if (at === tops.length - 1) context.lineTo(LENGTH, tops[at]);
        tops[at] += (HEIGHT * (reading.counts[state] ?? 0)) / total;
      }
      context.lineTo(LENGTH, HEIGHT);
      Object.assign(context, { fillStyle: color }).fill();
    }
  }
}
