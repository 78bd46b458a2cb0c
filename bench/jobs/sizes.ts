export const TINY = 16;
/** Where the cost of a call shows. Wasm should never be slower than the reference. */
export const SMALL: readonly number[] = [9, TINY];
export const MAIN = 4096;
export const HUGE = 16384;

/** 4099 is there because a power of two flatters some code and punishes other. */
export const ALL_SIZES: readonly number[] = [...SMALL, 256, MAIN, 4099, HUGE];

/** The options that must stay on the fast path, and how a job's name shows them. */
export const WRAP = ["wrap", { wrap: true }] as const;
export const FOUR = ["4 neighbours", { connectivity: 4 }] as const;
export const EIGHT = ["8 neighbours", { connectivity: 8 }] as const;
