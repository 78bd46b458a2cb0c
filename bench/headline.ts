import { MAIN } from "./jobs/sizes";

export interface Headline {
  readonly job: string;
  readonly size: number;
  readonly title: string;
  /** Whether the README repeats it. */
  readonly isFront: boolean;
}

function row(job: string, title: string, isFront: boolean = false, size: number = MAIN): Headline {
  return { job, size, title, isFront };
}

/** What `npm run bench` measures, and the manual shows: each main job, and then those that gridblast loses. */
export const HEADLINES: readonly Headline[] = [
  row("rule sandpile", "Your rule: a sandpile, 32 steps", true),
  row("rule fire", "Your rule: a forest fire, 32 steps", true),
  row("rule Wireworld", "Your rule: Wireworld, 32 steps"),
  row("rule cyclic", "Your rule: 14 states in a cycle, 32 steps"),
  row("tick", "Bomberman, one tick", true),
  row("advance", "Bomberman, to second 10⁹ + 1"),
  row("count", "Neighbour count", true),
  row("fill open", "Flood fill, open ground", true),
  row("fill noise", "Flood fill, noise"),
  row("fill snake across", "Flood fill, a snake across"),
  row("fill snake down", "Flood fill, a snake down"),
  row("label noise", "Region labels, noise", true),
  row("measure noise", "Region measures, noise"),
  row("fillImage noisy", "Paint bucket, noise"),
  row("distances caves", "Distances, caves", true),
  row("path caves", "Shortest path, caves, 1024²", false, 1024),
  row("life B3/S23", "Life, a soup, 500 generations", true),
  row("life B3/S2-i34q", "B3/S2-i34q, the same"),
  row("life B2/S34H", "B2/S34H, the same"),
  row("life Bosco", "Radius 5, the same, on a 1024² torus", false, 1024),
  row("life gun", "Life, one gun, 30,000 generations", false, 36),
  row("distances snake across", "Distances, a snake across"),
  row("read csv", "Reading CSV"),
];
