/** Which cells a count leaves as they are: none, those equal to the value, or also those that count 0. */
export const Keep = { None: 0, Matches: 1, MatchesAndLonely: 2 } as const;
export type Keep = (typeof Keep)[keyof typeof Keep];
