/** An object, so that tests can send even the smallest job to its kernel. */
export const tiny: { is(cells: number, breakEven: number): boolean } = {
  /** Whether a plain twin would be done with so few `cells` before a driver had set up. */
  is: (cells: number, breakEven: number): boolean => cells < breakEven,
};
