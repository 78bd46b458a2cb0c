import { type Board, createBoard, createRouter, type Place, type Router } from "../../dist/index.js";
import { OPEN, WALL } from "../boards";
import { type Contender, type Contest, type Job, returning } from "../contender";
import { gameMap, maze, queriesOn, rooms, scattered, withTerrain } from "../maps";
import { octileRoutes } from "../peers/packages";
import { PlainRouter } from "../plain/routes";

const QUERIES = 20;
const GAME_SIZE = 1024;

const MAPS: Readonly<Record<string, [size: number, make: (size: number) => Board]>> = {
  game: [GAME_SIZE, gameMap],
  rooms: [512, (size) => rooms(size, 32)],
  "wide maze": [512, (size) => maze(size, 16)],
  "small rooms": [512, (size) => rooms(size, 8)],
  "narrow maze": [512, (size) => maze(size, 1)],
  noise: [512, (size) => scattered(size, 20)],
  terrain: [GAME_SIZE, (size) => withTerrain(gameMap(size))],
};

function routerOn(board: Board): Router {
  return createRouter(board, { costs: (value) => value || Infinity, connectivity: 8 });
}

/** Costs are checked to a thousandth, since sums in another order round differently. */
function asking(queries: [Place, Place][], costOf: (start: Place, goal: Place) => number | undefined): Contender {
  const rounded = ([start, goal]: [Place, Place]): number => Math.round(1000 * (costOf(start, goal) ?? -1));
  return { ...returning(() => Int32Array.from(queries, rounded)), calls: queries.length };
}

function ours({ route }: Router, queries: [Place, Place][]): Contender {
  return asking(queries, (start, goal) => route(start, goal)?.cost);
}

function routes(board: Board): Contest {
  const queries = queriesOn(board, QUERIES);
  const plain = new PlainRouter(board);
  const isEven = board.cells.every((cost) => cost <= OPEN);
  return {
    contenders: {
      wasm: ours(routerOn(board), queries),
      "plain JS": asking(queries, (start, goal) => plain.route(start, goal)),
      pathfinding: isEven ? octileRoutes(board, queries) : undefined,
    },
  };
}

function field(size: number): Contest {
  const board = withTerrain(gameMap(size));
  const places = queriesOn(board, QUERIES).flat();
  const [router, plain] = [routerOn(board), new PlainRouter(board)];
  const sampled = (costAt: (place: Place) => number): Int32Array =>
    Int32Array.from(places, (place) => Math.round(costAt(place) + 0.123));
  const wasm = returning(() => {
    const { costs } = router.field(places[0]);
    return sampled(({ row, col }) => costs[row * size + col]);
  });
  const dijkstra = returning(() => {
    plain.field(places[0]);
    return sampled((place) => plain.costFrom(place));
  });
  return { contenders: { wasm, "plain JS": dijkstra } };
}

/** On the game map, and so beside its usual route. */
function alone(name: string, make: (board: Board, queries: [Place, Place][]) => Contender): Job {
  function setUp(size: number): Contest {
    const board = gameMap(size);
    return { contenders: { wasm: make(board, queriesOn(board, QUERIES)) } };
  }
  return { name: `route game, ${name}`, sizes: [GAME_SIZE], setUp };
}

function walledIn(board: Board, queries: [Place, Place][]): Contender {
  for (const [, { row, col }] of queries) {
    for (const [down, across] of [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ])
      board.cells[(row + down) * board.cols + col + across] = WALL;
  }
  return ours(routerOn(board), queries);
}

function afterSet(board: Board, queries: [Place, Place][]): Contender {
  const { route, set } = routerOn(board);
  return asking(queries, (start, goal) => {
    for (const value of [WALL, OPEN]) set(goal.row, goal.col, value);
    return route(start, goal)?.cost;
  });
}

function shortRoute(size: number): Contest {
  const middle = size / 2;
  const board = createBoard(size, size, { fill: OPEN });
  board.cells.fill(WALL, (middle + 10) * size + middle - 5, (middle + 10) * size + middle + 15);
  return {
    contenders: {
      wasm: ours(routerOn(board), [
        [
          { row: middle, col: middle },
          { row: middle + 25, col: middle + 10 },
        ],
      ]),
    },
  };
}

export const ROUTE_JOBS: readonly Job[] = [
  ...Object.entries(MAPS).map(
    ([name, [size, make]]): Job => ({ name: `route ${name}`, sizes: [size], setUp: () => routes(make(size)) }),
  ),
  { name: "field terrain", sizes: [GAME_SIZE], setUp: field },
  alone("no way", walledIn),
  alone("after set", afterSet),
  alone("preparing", (board) => returning(() => Int8Array.of(Object.keys(routerOn(board)).length))),
  { name: "route 30 steps", sizes: [512, 8192], setUp: shortRoute },
];
