import { centredText, disc, tile } from "../viewport/painting";

const GROUND = "#1c2130";
const LONG_FUSE = "#b88cff";
const TIMER_COLORS: readonly string[] = ["#ff5c4d", "#ffb02e", "#4f8fe6"];

export function bombColor(timer: number): string {
  return timer < 1 ? GROUND : (TIMER_COLORS[timer - 1] ?? LONG_FUSE);
}

export function paintBomb(context: CanvasRenderingContext2D, timer: number): void {
  tile(context, GROUND);
  if (timer < 1) return;
  disc(context, bombColor(timer), 0.5, 0.5, 0.4);
  centredText(context, `${timer}`, "#0e1118", 0.5);
}
