/** What lies past a board's edge: dead cells, live ones, its opposite edge, or more of an endless plane. */
export type Edges = "dead" | "alive" | "wrap" | "grow";

export const EDGES: readonly Edges[] = ["dead", "alive", "wrap", "grow"];

/** The greatest row or column, and on the plane also the least, below 0. */
export const MAX_COORDINATE: number = 2 ** 31 - 1;
