import { type Board, distances, type Place } from "../../dist/index.js";
import { caves, SHAPES, startOf, walledSnake } from "../boards";
import { bothEngines, type Contenders, type Contest, type Job, returning } from "../contender";
import { maze } from "../maps";
import { aStar } from "../peers/packages";
import { plainDistances, plainPath } from "../plain/search";
import { HUGE, MAIN, SMALL } from "./sizes";

/** The largest board on which the pathfinding package's objects fit the heap with ease. */
const A_STAR_SIZE = 1024;

const GROUNDS: Readonly<Record<string, (size: number) => Board>> = {
  open: SHAPES.open,
  noise: SHAPES.noise,
  caves,
  "snake across": SHAPES["snake across"],
  "snake down": SHAPES["snake down"],
  maze: (size: number): Board => maze(size, 1),
};

function centreOf(board: Board): Place {
  const [row, col] = startOf(board);
  return { row, col };
}

function steps(board: Board, wrap: boolean = false): Contest {
  const from = centreOf(board);
  const engines = bothEngines((engine) => {
    const out = new Int32Array(board.cells.length);
    return returning(() => engine.distances(board, from, { out, wrap }).steps);
  }, "distances");
  return { contenders: { ...engines, "plain JS": plainDistances(board, from) } };
}

function pathLengths(board: Board, start: Place, goal: Place): Contenders {
  return bothEngines(
    (engine) => returning(() => Int32Array.of(engine.findPath(board, start, goal)?.length ?? 0)),
    "findPath",
  );
}

/** Between the two ends of the largest region. */
function pathAcross(board: Board): Contest {
  const start = distances(board, centreOf(board)).farthest;
  const goal = distances(board, start).farthest;
  const pathfinding = board.rows <= A_STAR_SIZE ? aStar(board, start, goal) : undefined;
  return { contenders: { ...pathLengths(board, start, goal), "plain JS": plainPath(board, start, goal), pathfinding } };
}

function shortPath(size: number): Contest {
  const middle = size / 2;
  return {
    contenders: pathLengths(SHAPES.open(size), { row: middle, col: middle }, { row: middle + 15, col: middle + 15 }),
  };
}

export const SEARCH_JOBS: readonly Job[] = [
  ...Object.entries(GROUNDS).map(
    ([name, make]): Job => ({ name: `distances ${name}`, sizes: [...SMALL, MAIN], setUp: (size) => steps(make(size)) }),
  ),
  { name: "distances snake on a torus", sizes: [...SMALL, MAIN], setUp: (size) => steps(walledSnake(size), true) },
  ...Object.keys(GROUNDS).map(
    (name): Job => ({
      name: `path ${name}`,
      sizes: [...SMALL, A_STAR_SIZE, MAIN],
      setUp: (size) => pathAcross(GROUNDS[name](size)),
    }),
  ),
  { name: "path 30 steps", sizes: [512, HUGE], setUp: shortPath },
];
