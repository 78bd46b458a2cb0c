declare module "*?raw" {
  const text: string;
  export default text;
}

/** A module and all that it imports, as the text of one script: see vite.config.ts. */
declare module "*?bundled" {
  const text: string;
  export default text;
}
