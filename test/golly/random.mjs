// Random tables and rule strings, with the corners that Golly's readers have.
let state = Number(process.env.SEED ?? 1);

function random(below) {
  state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
  return Math.floor((state / 2 ** 32) * below);
}

const pick = (choices) => choices[random(choices.length)];
const some = (least, most, make) => Array.from({ length: least + random(most - least + 1) }, make);

const NEIGHBORHOODS = [
  ["vonNeumann", 4, "rotate4 rotate4reflect reflect_horizontal"],
  ["Moore", 8, "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal"],
  ["hexagonal", 6, "rotate2 rotate3 rotate6 rotate6reflect"],
  ["oneDimensional", 2, "reflect"],
];

/** Its first line keeps empty space empty, as Golly needs. */
export function randomTable(name) {
  const [neighborhood, neighbors, symmetries] = pick(NEIGHBORHOODS);
  const states = 2 + random(4);
  const symmetry = () => `symmetries:${pick(`none permute ${symmetries}`.split(" "))}`;
  const names = ["b", "a", "Z", "a10", "a9", "1x"];
  const variable = (name, earlier) =>
    `${pick(["var", "VAR"])} ${name}${pick(["=", " = "])}{${some(1, 4, () => (earlier && random(4) === 0 ? pick(names) : random(states))).join(pick([",", ", ", " "]))}${pick(["}", "}", "}", "}", "}", "]"])}`;
  const any = Array.from({ length: neighbors }, (_, at) => `any${at}`);
  function transition() {
    const inputs = ["any0", ...any].map(
      (word, at) =>
        [at ? word : random(states), at ? word : pick(names), pick(names), random(states)][
          random(neighbors > 4 ? 3 : 4)
        ],
    );
    const next = pick([random(states), ...inputs.filter((word) => names.includes(word))]);
    return [...inputs, next].join(pick([",", ", ", " ", ",\t"])) + pick(["", "", ";", ",0", " # so"]);
  }
  const lines = some(1, 12, () =>
    [transition, transition, transition, transition, symmetry, () => variable(pick(names), true)][random(6)](),
  );
  const header = [`@RULE ${name}`, "@TABLE", `n_states:${states}`, `neighborhood:${neighborhood}`, symmetry()];
  const variables = [
    ...names.map((name) => variable(name)),
    ...any.map((name) => `var ${name}={${[...Array(states).keys()]}}`),
  ];
  return [...header, "0".repeat(neighbors + 2), ...variables, ...lines, ""].join("\n");
}

export const LETTERS = ["", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz", "ceaiknjqry", "ceaikn", "ce", ""];

function lifeLike() {
  const suffix = pick(["", "", "", "H", "V"]);
  const most = { "": 8, H: 6, V: 4 }[suffix];
  function count(least) {
    const number = least + random(Math.min(most, pick([3, 8])) - least + 1);
    const letters = suffix || !LETTERS[number] ? [] : some(0, 3, () => pick([...LETTERS[number]]));
    return number + (letters.length > 0 ? pick(["", "-"]) : "") + letters.join("");
  }
  const [births, survivals] = [1, 0].map((least) => some(0, 5, () => count(least)).join(""));
  const two = pick([
    `B${births}/S${survivals}`,
    `${survivals}/${births}`,
    `s${survivals}/b${births}`,
    `B${births}S${survivals}`,
  ]);
  return pick([two + suffix, `${two}${suffix}History`, `${survivals}/${births}/${2 + random(4)}${suffix}`]);
}

function map() {
  const bytes = Buffer.from(Array.from({ length: pick([4, 16, 64]) }, (_, at) => random(at ? 256 : 128)));
  return `MAP${bytes.toString("base64").replaceAll("=", "")}${pick(["", "==", "/2", "/3", "History"])}`;
}

function largerThanLife() {
  const radius = 1 + random(pick([2, 5, 10]));
  const custom = `@F${some(radius * (radius + 1) - 1, radius * (radius + 1) - 1, () => random(16).toString(16)).join("")}${pick(["", "H", "L"])}`;
  const shape = pick([..."MNC2BD+X*#HA3L", custom]);
  const range = (between) => {
    const least = 1 + random(2 * radius);
    return `${least}${between}${least + random(radius + 1)}`;
  };
  const list = () => some(0, 3, () => pick([range("-"), 1 + random(3 * radius)])).join();
  const start = `R${radius},C${random(5)}`;
  return pick([
    `${start},M${random(2)},S${range("..")},B${range("..")},N${shape}`,
    `${start},S${list()},B${list()},N${shape}`,
    `${start},S${list()},B${range("-")}`,
  ]);
}

export const randomString = () => pick([lifeLike, lifeLike, map, largerThanLife, largerThanLife])();

/** Mostly roomy, but now and then no larger than a rule's reach. */
export const randomSize = () => (random(3) > 0 ? [44, 50] : [1 + random(8), 1 + random(8)]);
export const randomEdges = () => pick(["wrap", "wrap", "dead", "grow"]);
