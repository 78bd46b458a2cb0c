import { MAX_SEED, randomSeed } from "../shell/engines";
import type { Panel } from "../shell/panel";
import { wholeNumberIn } from "../shell/words";

/** Works a tab's Seed box and New seed. Returns what takes up a seed that was typed without Enter. */
export function addSeed(
  panel: Panel,
  present: () => number,
  restart: (seed: number, news: string) => Promise<unknown>,
): () => Promise<unknown> {
  const typed = (): number => wholeNumberIn(panel.value("seed"), "A seed", MAX_SEED);
  const use = (): Promise<unknown> => restart(typed(), "The same seed always gives the same run.");
  panel.on("seed-form", "submit", use);
  panel.on("reseed", "click", () => restart(randomSeed(), "A new start, from a new seed."));
  return async () => typed() === present() || use();
}
