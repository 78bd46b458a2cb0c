// The types that both entry points export. In api.ts, the declaration bundler would take some for members of `Engine`.

export type { CreateBoardOptions } from "./board/board";
export type { PasteOptions } from "./board/paste";
export type { Shape } from "./board/shapes";
export type {
  AnyBoard,
  AnyCells,
  Board,
  BoardOf,
  Bounds,
  Connectivity,
  MaskedRegion,
  Match,
  Place,
  Region,
  Size,
} from "./board/types";
export type { GridErrorCode } from "./errors/grid-error";
export type { Blokky, BlokkyParseOptions } from "./games/blokky";
export type { BlokkyRules, BlokkyStatus } from "./games/blokky/rules";
export type { BlokkyOptions } from "./games/blokky/setup";
export type { BlokkyGame, BlokkyMove, ClickResult, SavedGame, Solution, SolveOptions } from "./games/blokky/types";
export type { Bomberman, BombermanFormatOptions, FromOption } from "./games/bomberman";
export type { BombermanEvent, Frame } from "./games/bomberman/time";
export type { FlowerField, GardenFormatOptions, GardenOptions, GeneratedGarden } from "./games/flower-field";
export type { GardenGame, GardenStatus } from "./games/flower-field/game";
export type { GardenStart } from "./games/flower-field/planting";
export type { GardenMove, SavedGarden } from "./games/flower-field/save";
export type { Pattern } from "./life/patterns/pattern";
export type { CreateOptions, Life, LifeOptions, OpenOptions, SaveOptions, SoupOptions } from "./life/types";
export type { Mapping } from "./operations/cells";
export type { Combination } from "./operations/combine";
export type { OutOption } from "./operations/count";
export type { ShapeOptions } from "./operations/dilate";
export type { FillOptions } from "./operations/flood";
export type { FillImageOptions, RgbaImage } from "./operations/image";
export type { Labelling, LabelOptions, RegionOptions } from "./operations/label";
export type { RegionMeasures } from "./operations/label/measures";
export type { RandomBoardOptions } from "./operations/random";
export type { DistanceOptions, Distances, PathOptions } from "./operations/search";
export type { NeighborOptions } from "./operations/topology";
export type { Color, Palette } from "./picture/palette";
export type { Picture, PictureOptions } from "./picture/to-rgba";
export type { FieldOptions, RouteOptions, Router, RouterOptions } from "./routes";
export type { Costs } from "./routes/costs";
export type { FlowField } from "./routes/field";
export type { Route } from "./routes/trace";
export type { Around } from "./rules/around";
export type { Block, BlockCells, BlockRuleDefinition } from "./rules/blocks";
export type { Cell } from "./rules/cell";
export type { RuleDefinition } from "./rules/explore";
export type { Rule } from "./rules/rule";
export type { Backend } from "./runtime/kernel";
export type { Edges } from "./simulation/edges";
export type { Method } from "./simulation/method";
export type { SimulateOptions } from "./simulation/simulate";
export type { Simulation, SimulationPictureOptions } from "./simulation/types";
export type { Text } from "./text/encoding";
export type { WidthOption } from "./text/parse";
