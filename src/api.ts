// Everything that both entry points export.
export { type CreateBoardOptions, cloneBoard, createBoard, fromRows, toRows } from "./board/board";
export { GridError, type GridErrorCode } from "./board/errors";
export type { Color, Palette } from "./board/palette";
export { type Picture, type PictureOptions, toRGBA } from "./board/picture";
export {
  type AnyBoard,
  type AnyCells,
  type Board,
  type BoardOf,
  type Bounds,
  type Connectivity,
  EMPTY,
  FLOWER,
  MAX_CELLS,
  type MaskedRegion,
  type Region,
  type Size,
} from "./board/types";
export { type Blokky, type BlokkyParseOptions, blokky } from "./games/blokky";
export type { BlokkyRules, BlokkyStatus } from "./games/blokky/rules";
export type { BlokkyOptions } from "./games/blokky/setup";
export type { BlokkyGame, BlokkyMove, ClickResult, SavedGame } from "./games/blokky/types";
export { type Bomberman, type BombermanFormatOptions, bomberman, type FromOption } from "./games/bomberman";
export type { BombermanEvent, Frame } from "./games/bomberman/time";
export {
  type FlowerField,
  flowerField,
  type GardenFormatOptions,
  type GardenOptions,
  type GeneratedGarden,
} from "./games/flower-field";
export type { GardenGame, GardenStatus } from "./games/flower-field/game";
export { type Life, type LifeOptions, life, type SoupOptions } from "./life";
export type { Pattern } from "./life/text/pattern";
export type { Edges } from "./life/tiling";
export type { Simulation } from "./life/types";
export { countCells, type Mapping, mapCells } from "./operations/cells";
export { countNeighbors, type OutOption } from "./operations/count";
export { type FillOptions, findRegion, floodFill } from "./operations/flood";
export { type FillImageOptions, fillImage, type RgbaImage } from "./operations/image";
export {
  type Labelling,
  type LabelOptions,
  labelRegions,
  measureRegions,
  type RegionOptions,
} from "./operations/label";
export type { RegionMeasures } from "./operations/label/measures";
export type { Match } from "./operations/match";
export { type RandomBoardOptions, randomBoard } from "./operations/random";
export { type DistanceOptions, type Distances, distances, findPath, type PathOptions } from "./operations/search";
export type { Place } from "./operations/search/types";
export type { NeighborOptions } from "./operations/topology";
export { activeBackend } from "./runtime/binding";
export type { Backend } from "./runtime/kernel";
export type { Text } from "./text/encoding";
export { formatGrid, formatGridBytes, parseGrid } from "./text/map";
export type { WidthOption } from "./text/parse";
