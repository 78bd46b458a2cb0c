// A GIF of what is in view, over the frames to come.
import { sizeOf } from "../shell/bounds";
import { download } from "../shell/files";
import type { Panel } from "../shell/panel";
import type { Player } from "../shell/player";
import type { Frame } from "./snapshot";
import type { Viewport } from "./viewport";

const FRAMES = 60;
const MAX_SIDE = 640;
const LEAST_DELAY_MS = 50;

export interface Recording {
  readonly frame: Frame;
  /** How many generations to run before each frame. */
  readonly steps: readonly number[];
  readonly delay: number;
}

export function addGif(
  panel: Panel,
  { camera }: Viewport,
  player: Player,
  name: string,
  record: (recording: Recording) => Promise<Uint8Array>,
): void {
  panel.on("gif", "click", async () => {
    const view = camera.visibleCells();
    const { rows, cols } = sizeOf(view);
    const most = Math.min(camera.scale, MAX_SIDE / Math.max(rows, cols));
    const [height, width] = [rows, cols].map((cells) => Math.ceil(cells * (most < 1 ? most : Math.floor(most))));
    const steps = Array.from({ length: FRAMES }, (_, frame) => (frame > 0 ? player.generationsPerFrame : 0));
    const delay = Math.max(LEAST_DELAY_MS, player.leastFrameMs);
    download(await record({ frame: { view, width, height }, steps, delay }), name);
    panel.say(`Saved what is in view, from this generation on, as ${name}.`);
  });
}
