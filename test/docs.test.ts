import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import * as files from "../dist/files.js";
import * as models from "../dist/models.js";
import * as parallel from "../dist/parallel.js";
import { membersOf } from "./release/observe.mjs";
import { shell } from "./support/cli";
import { wasm } from "./support/engines";
import { inFreshNode } from "./support/node";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const read = (page) => readFileSync(page, "utf8");
const blocksOf = (language) =>
  PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs")), ([, code], index) => [
      page,
      index + 1,
      code,
    ]),
  );

// A line `expression; // => value` asserts that value.
it.each(blocksOf("js"))("%s: example %i gives what it says", (_page, _number, code) => {
  const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, "same($1, $2); checks++;");
  const { result } = inFreshNode(
    `import { deepStrictEqual as same } from "node:assert"; let checks = 0;\n${checked}\nconsole.log(checks);`,
  );
  expect(result).toBeGreaterThan(0);
});

describe.runIf(process.platform !== "win32")("in a shell,", () => {
  const commands = blocksOf("console").flatMap(([, , text]) =>
    text
      .split(/^\$ /m)
      .slice(1)
      .map((entry) => entry.split(/\n(.*)/s)),
  );

  it.each(commands)("%s", (command, output) => {
    expect(shell(`{ ${command.replaceAll("npx ", "")}; } 2>&1`).stdout).toBe(output);
  });
});

it.each(blocksOf("json"))("%s: saved game %i opens", (_page, _number, json) => {
  const game = json.includes("gridblast-garden") ? wasm.flowerField : wasm.blokky;
  expect(game.restore(json).toJSON()).toEqual(JSON.parse(json));
});

it.each(PAGES)("%s links only to files that exist", (page) => {
  const targets = Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, target]) =>
    join(dirname(page), target),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

/** The code that opens a heading, a sentence or a row of a table, where a name is explained and not just used. */
const explained = PAGES.flatMap((page) => {
  const prose = read(page).replace(/```.*?```/gs, "");
  const openings =
    prose.match(/^\| [^|]+|^#+ .*|(?:^|[.:] |(?<=\b(?:has|are|is an?) ))(?:`[^`]+`(?: \([^)]*\))?(?:,| and)?\s*)+/gm) ??
    [];
  return openings.flatMap((opening) => Array.from(opening.matchAll(/`(?:\w+\.)?(\w+)(?:\(|`)/g), ([, name]) => name));
});

it("explains every public name of every entry point", () => {
  const simulation = wasm.life.create({ rows: 1, cols: 1 });
  const run = models.simulateModel(simulation.size, { model: models.defineModel("let u = 0; function step() {}") });
  const owners = [wasm, wasm.bomberman, wasm.flowerField, wasm.blokky, wasm.life, files, parallel, models];
  const names = [...owners.flatMap(Object.keys), ...[simulation, run, run.fields.u].flatMap(membersOf)];
  expect(names.filter((name) => !explained.includes(name))).toEqual([]);
});
