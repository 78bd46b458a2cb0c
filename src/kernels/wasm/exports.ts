type Pointer = number;
type Flag = boolean;
type TileSpan = [search: Pointer, tileRow: number, firstTileCol: number, count: number];
type TilePiece = [search: Pointer, cells: Pointer, top: number, left: number, rows: number, width: number];
type Draws = [target: Pointer, length: number, counter: number, offset: number, salt: number];
type Forest = [plane: Pointer, parents: Pointer, runs: number];

/** What assembly/index.ts exports. The loader wants a `type` here, not an `interface`. */
export type KernelExports = {
  tick(source: Pointer, target: Pointer, rows: number, cols: number, vacant: number): void;
  maxCell(source: Pointer, length: number, greatest: number): number;
  countNeighbors(
    source: Pointer,
    target: Pointer,
    rows: number,
    cols: number,
    value: number,
    diagonal: Flag,
    wrap: Flag,
    keep: number,
  ): void;

  tileBytes(boardRows: number): number;
  beginSearch(
    search: Pointer,
    rows: number,
    cols: number,
    diagonal: Flag,
    wrap: Flag,
    directory: Pointer,
    pool: Pointer,
  ): void;
  isLoaded(search: Pointer, tileRow: number, tileCol: number): number;
  claimTiles(...span: TileSpan): void;
  packTiles(...piece: [...TilePiece, value: number]): void;
  plantSeed(search: Pointer, row: number, col: number): void;
  continueSearch(search: Pointer, visits: number): number;
  measureTiles(...span: TileSpan): number;
  growTiles(...span: TileSpan): void;
  paintTiles(...piece: [...TilePiece, value: number]): void;
  uncoverTiles(...piece: [...TilePiece, view: Pointer]): number;

  linkBand(
    cells: Pointer,
    top: number,
    rows: number,
    cols: number,
    background: number,
    diagonal: Flag,
    wrap: Flag,
    ...forest: Forest
  ): number;
  linkEnds(cells: Pointer, rows: number, cols: number, background: number, diagonal: Flag, ...forest: Forest): void;
  numberRuns(parents: Pointer, first: number, last: number, regions: number): number;
  sumSizes(plane: Pointer, words: number, labels: Pointer, run: number, sizes: Pointer): number;
  buildLaneTables(tables: Pointer): void;
  writeLabels(
    plane: Pointer,
    rows: number,
    cols: number,
    labels: Pointer,
    run: number,
    tables: Pointer,
    target: Pointer,
  ): number;

  randomCellsOfFew(...draws: [...Draws, limits: Pointer, values: Pointer, valueCount: number]): void;
  randomCellsOfMany(...draws: [...Draws, limits: Pointer, values: Pointer, guide: Pointer]): void;

  decodeRows(
    text: Pointer,
    spare: Pointer,
    cells: Pointer,
    rows: number,
    cols: number,
    ending: number,
    endingLength: number,
    table: Pointer,
  ): number;
  encodeRows(cells: Pointer, spare: Pointer, text: Pointer, rows: number, cols: number, table: Pointer): number;
};
