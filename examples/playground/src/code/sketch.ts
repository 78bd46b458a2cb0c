/** What the work of every tab of code has. */
export interface Sketch {
  readonly name: string;
  readonly code: string;
  /** The one that it began as, until other code has taken that one's place. */
  readonly example?: string;
  readonly seed: number;
  readonly speed?: number;
  /** Whether the visitor has changed it. */
  readonly isOwn?: boolean;
}

/** For work whose code has been written anew. */
export const REWRITTEN = { name: "Your own", example: undefined } as const;
