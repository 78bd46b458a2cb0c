// What the pattern formats have in common.
export const [COMMENT, END_OF_ROW, STAR, DOT, ZERO, CAPITAL_A] = [35, 36, 42, 46, 48, 65];

/** Past 24, a state takes a prefix. */
export const LETTERS_IN_A_PREFIX = 24;

/** A macrocell's leaves of two states are 8×8. */
export const RASTER_LEVEL = 3;

/** Takes a run of one state, with its line. */
export type RunVisitor = (row: number, col: number, count: number, state: number, line: number) => void;
