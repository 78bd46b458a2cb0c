// The part of the public API that needs no kernels. Both entry points and every engine carry it.
export { type CreateBoardOptions, cloneBoard, createBoard, fromRows, toRows } from "./board/board";
export { GridError, type GridErrorCode } from "./board/errors";
export type { Color, Palette } from "./board/palette";
export { type Picture, type PictureOptions, toRGBA } from "./board/picture";
export {
  type Board,
  type Bounds,
  type Connectivity,
  EMPTY,
  FLOWER,
  MAX_CELLS,
  type MaskedRegion,
  type Region,
} from "./board/types";
export type { Blokky, BlokkyParseOptions } from "./games/blokky";
export type { BlokkyRules, BlokkyStatus } from "./games/blokky/rules";
export type { BlokkyOptions } from "./games/blokky/setup";
export type { BlokkyGame, BlokkyMove, ClickResult, SavedGame } from "./games/blokky/types";
export type { Bomberman, BombermanFormatOptions, FromOption } from "./games/bomberman";
export type { BombermanEvent, Frame } from "./games/bomberman/time";
export type { FlowerField, GardenFormatOptions, GardenOptions, GeneratedGarden } from "./games/flower-field";
export type { GardenGame, GardenStatus } from "./games/flower-field/game";
export type { Labelling, LabelOptions, NeighborOptions, OutOption, RandomBoardOptions } from "./grid/operations";
export type { Backend } from "./kernels/kernels";
export type { Text } from "./text/encoding";
export type { WidthOption } from "./text/parse";
