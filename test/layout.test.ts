// What docs/architecture.md says of the source's shape.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";

const SOURCES = readdirSync("src", { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => name.endsWith(".ts") && !name.startsWith("generated/"))
  .map((name) => {
    const tree = ts.createSourceFile(name, readFileSync(`src/${name}`, "utf8"), ts.ScriptTarget.Latest, true);
    const imports = tree.statements
      .filter((statement) => statement.moduleSpecifier)
      .map(({ moduleSpecifier: { text }, importClause }) => ({
        from: text.startsWith(".") ? posix.join(posix.dirname(name), text) : text,
        clause: importClause,
      }));
    return { name, tree, imports };
  });

/** Each import for which `isFault` holds. */
const faults = (isFault) =>
  SOURCES.flatMap(({ name, imports }) =>
    imports.filter((entry) => isFault(name, entry)).map(({ from }) => `${name} imports ${from}`),
  );

it("imports only down the table of folders in the manual", () => {
  const rows = readFileSync("docs/architecture.md", "utf8").matchAll(/^\| `src\/(\w+)\//gm);
  const order = Array.from(rows, ([, folder]) => folder);
  const rankOf = (path) => order.indexOf(path.split("/")[0]);
  expect(SOURCES.filter(({ name }) => name.includes("/") && rankOf(name) < 0).map(({ name }) => name)).toEqual([]);
  expect(faults((name, { from }) => name.includes("/") && rankOf(from) > rankOf(name))).toEqual([]);
});

it("imports Node's modules only in the command line", () => {
  const isFault = (name, { from, clause }) =>
    from.startsWith("node:") && !clause.isTypeOnly && !name.startsWith("cli/");
  expect(faults(isFault)).toEqual([]);
});

it("shows a tile to nothing outside its folder, but for the threads' program and the walk's data", () => {
  const isFault = (name, { from }) =>
    /^(simulation\/tiles\/|generated\/tiles)/.test(from) && !/^simulation\/tiles\//.test(name);
  expect(new Set(faults(isFault).map((fault) => fault.split(" ")[0]))).toEqual(
    new Set(["worker/worker.ts", "simulation/flat-rule.ts"]),
  );
});

it("uses what a driver exports only as a kernel's driver, since the reference build empties those files", () => {
  const uses = [];
  for (const { name, tree, imports } of SOURCES.filter(({ name }) => !name.endsWith("/driver.ts"))) {
    const drivers = imports.filter(({ from }) => from.endsWith("/driver"));
    const bindings = drivers.flatMap(({ clause }) => clause.namedBindings.elements.map(({ name }) => name.text));
    const visit = (node) => {
      if (ts.isIdentifier(node) && bindings.includes(node.text)) uses.push([name, node.parent.name?.text]);
      if (!ts.isImportDeclaration(node)) ts.forEachChild(node, visit);
    };
    visit(tree);
  }
  expect(uses.length).toBeGreaterThan(20);
  expect(uses.filter(([, property]) => property !== "driver")).toEqual([]);
});
