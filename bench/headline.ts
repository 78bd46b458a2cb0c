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

/** What `npm run bench` measures, and the manual shows: each main job, and every one that gridblast loses. */
export const HEADLINES: readonly Headline[] = [
  row("rule sandpile", "Your rule: a sandpile, 32 steps", true),
  row("rule fire", "Your rule: a forest fire, 32 steps", true),
  row("rule Wireworld", "Your rule: Wireworld, 32 steps"),
  row("rule cyclic", "Your rule: 14 states in a cycle, 32 steps"),
  row("model heat", "Your model: heat, 32 steps"),
  row("model Gray-Scott", "Your model: Gray-Scott, 32 steps, 2048²", true, 2048),
  row("model steered", "The same, 16 calls with a new feed each", false, 2048),
  row("model wave", "Your model: a wave, 32 steps, 2048²", false, 2048),
  row("model fluid", "Your model: a fluid, 32 steps, 1024²", false, 1024),
  row("model Lenia", "Your model: Lenia, 4 steps, 512²", true, 512),
  row("model Ising", "Your model: Ising, 32 steps, 2048²", false, 2048),
  row("model small heat", "Your model: heat, 10,000 steps, 32²", false, 32),
  row("life B3/S23", "Life, a soup, 500 generations", true),
  row("life B3/S2-i34q", "B3/S2-i34q, the same"),
  row("life B2/S34H", "B2/S34H, the same"),
  row("life Bosco", "Radius 5, the same, on a 1024² torus", false, 1024),
  row("life breeder", "Life, a breeder to generation 2²⁶", true, 26),
  row("route game", "A route on a game map, 1024²", true, 1024),
  row("route rooms", "A route through rooms, 512²", false, 512),
  row("route narrow maze", "A route in a one-cell maze, 512²", false, 512),
  row("route noise", "A route through noise, 512²", false, 512),
  row("route terrain", "A route over terrain, 1024²", false, 1024),
  row("field terrain", "A flow field there", false, 1024),
  row("route game, preparing", "Preparing the game map's router", false, 1024),
  row("tick", "Bomberman, one tick", true),
  row("advance", "Bomberman, to second 10⁹ + 1"),
  row("count", "Neighbour count", true),
  row("fill noise", "Flood fill, noise", true),
  row("fill open", "Flood fill, open ground"),
  row("fill snake down", "Flood fill, a snake down"),
  row("label noise", "Region labels, noise"),
  row("measure noise", "Region measures, noise"),
  row("fillImage noisy", "Paint bucket, noise"),
  row("distances caves", "Distances, caves"),
  row("distances snake across", "Distances, a snake across"),
  row("path caves", "Shortest path, caves, 1024²", false, 1024),
  row("combineCells", "Combining two boards"),
  row("dilate", "Dilation by a square of radius 5"),
  row("distanceTransform lone walls", "Distance transform, lone walls"),
  row("read csv", "Reading CSV"),
];
