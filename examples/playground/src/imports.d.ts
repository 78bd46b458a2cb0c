declare module "*?raw" {
  const text: string;
  export default text;
}

/** A module and all that it imports, as the text of one script: see vite.config.ts. */
declare module "*?bundled" {
  const text: string;
  export default text;
}

/** What the library's list says of each format: see vite.config.ts. */
declare const BOARD_FORMATS: Readonly<Record<string, { extension: string; holds: string; isPicture?: boolean }>>;
