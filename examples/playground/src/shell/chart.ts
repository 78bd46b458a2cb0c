import type { Panel } from "./panel";
import { grouped } from "./words";

/** How many readings it shows: one a pixel. */
const LENGTH = 300;
const HEIGHT = 200;

/** Bands, one on top of another, over the latest frames. */
export class Chart {
  private readonly panel: Panel;
  private readonly canvas: HTMLCanvasElement;
  private readings: { generation: number; levels: readonly number[] }[] = [];

  constructor(panel: Panel) {
    this.panel = panel;
    this.canvas = Object.assign(panel.part<HTMLCanvasElement>("chart"), { width: LENGTH, height: HEIGHT });
  }

  clear(): void {
    this.readings = [];
  }

  /**
   * `levels` rise, and each colour fills from one to the next. A reading replaces any that are not earlier, as after a reset.
   * `subject` gets the chart's lowest and highest level.
   */
  record(
    generation: number,
    levels: readonly number[],
    colors: readonly string[],
    subject: (low: number, high: number) => string,
  ): void {
    const earlier = this.readings.filter((one) => one.generation < generation && one.levels.length === levels.length);
    const readings = [...earlier.slice(1 - LENGTH), { generation, levels }];
    const low = Math.min(...readings.map((reading) => reading.levels[0]));
    const high = Math.max(...readings.map((reading) => reading.levels[colors.length]));
    this.readings = readings;
    const span = `generations ${grouped(readings[0].generation)} to ${grouped(generation)}`;
    this.panel.show("span", `${subject(low, high)}, ${span}`);
    const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
    // A lone reading spans the chart.
    const shown = readings.length > 1 ? readings : [...readings, ...readings];
    const line = (level: number): [x: number, y: number][] =>
      shown.map(({ levels }, at) => [
        (LENGTH * at) / (shown.length - 1),
        (HEIGHT * (high - levels[level])) / (high - low || 1),
      ]);
    context.clearRect(0, 0, LENGTH, HEIGHT);
    for (const [band, fillStyle] of colors.entries()) {
      context.beginPath();
      for (const point of [...line(band), ...line(band + 1).reverse()]) context.lineTo(...point);
      Object.assign(context, { fillStyle }).fill();
    }
  }
}
