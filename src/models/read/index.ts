// A model's text as graphs. The text is parsed and walked, and never run.

import type { AnyNode, CallExpression, FunctionDeclaration, VariableDeclaration, VariableDeclarator } from "acorn";
import { printable } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { spelt } from "../../files/numbers";
import { FIELD, INPUT } from "../../generated/models";
import { checkedEdges, type ModelEdges } from "../edges";
import { type Graph, graphOf } from "../graph/graph";
import { Input } from "../graph/inputs";
import { leaf, type Term } from "../graph/terms";
import type { Param } from "../types";
import { Expressions } from "./expressions";
import { Fault, fail, tooLarge } from "./fault";
import { MAX_OPERATIONS, Reading, SHORTER } from "./reading";
import { type Block, namesIn, Scope } from "./scope";
import { blockOf, Statements } from "./statements";
import { syntaxOf, unsupported } from "./syntax";
import { constantIn, dataIn, quantity, quantityOf, type Value } from "./values";

export interface Definition {
  readonly fields: readonly string[];
  readonly params: ReadonlyMap<string, Param>;
  readonly edges: ModelEdges | undefined;
  /** The first value of each field, from the fields before it. */
  readonly starts: readonly Graph[];
  readonly step: Graph;
  /** The built-in names in the text. */
  readonly used: ReadonlySet<string>;
}

class TopLevel {
  private readonly reading: Reading = new Reading();
  private readonly expressions: Expressions = new Expressions(this.reading);
  private readonly scope: Scope = new Scope();
  private readonly block: Block;
  private readonly starts: Map<string, Term> = new Map();
  private readonly params: Map<string, Param> = new Map();
  private edges: ModelEdges | undefined;
  private step: FunctionDeclaration | undefined;
  private operations: number = 0;

  constructor(statements: readonly AnyNode[]) {
    this.block = blockOf(statements);
    for (const node of statements) this.reading.within(node, () => this.statement(node), undefined);
  }

  definition(end: number): Definition {
    const { reading, step, edges } = this;
    if (!step) fail("the model has no step; write function step() { … } for one generation", { start: end });
    new Statements(reading, this.expressions).read(step.body, this.block)(this.scope);
    if (this.starts.size === 0) fail("the model has no field; declare one at the top level, as in let u = 0", step);
    if (reading.firstNeighbour && !edges) {
      const advice = 'begin the model with edges("nearest"), edges("zero") or edges("wrap")';
      fail(`this reads neighbours, so the model must say what lies past the grid; ${advice}`, reading.firstNeighbour);
    }
    const fields = [...this.starts.keys()];
    const results = fields.map((name, field): [number, Term] => [
      field,
      quantityOf(this.scope.get(name, 0).value).term,
    ]);
    return reading.within(
      step,
      () => ({
        fields,
        params: this.params,
        edges,
        starts: [...this.starts.values()].map((term, field) => this.graphOf([[field, term]])),
        step: this.graphOf(results),
        used: reading.used,
      }),
      undefined,
    );
  }

  private graphOf(values: [field: number, term: Term][]): Graph {
    const graph = graphOf(new Map(values), MAX_OPERATIONS - this.operations);
    if (!graph) tooLarge(`the model unrolls to over ${MAX_OPERATIONS} operations; ${SHORTER}`);
    this.operations += graph.nodes.filter(({ args }) => args.length > 0).length;
    return graph;
  }

  private valueOf(node: AnyNode): Value {
    return this.expressions.read(node, this.block)(this.scope);
  }

  private isCallOf(name: string, node: AnyNode | null | undefined): node is CallExpression {
    return (
      node?.type === "CallExpression" &&
      node.callee.type === "Identifier" &&
      node.callee.name === name &&
      !this.block.find(name)
    );
  }

  private statement(node: AnyNode): void {
    if (node.type === "VariableDeclaration") {
      for (const part of node.declarations) this.reading.within(part, () => this.declare(node.kind, part), undefined);
    } else if (node.type === "FunctionDeclaration") {
      if (node.id?.name !== "step") unsupported(node);
      if (node.params.length > 0 || node.async || node.generator)
        fail("step takes nothing, since a field's name stands for its value in each cell; write function step() { … }");
      this.step = node as FunctionDeclaration;
    } else if (node.type === "ExpressionStatement" && this.isCallOf("edges", node.expression)) {
      if (this.edges) fail('the edges are given twice; for two kinds, write edges({ rows: "zero", cols: "wrap" })');
      const [kind, extra] = node.expression.arguments;
      if (!kind || extra) fail('edges takes one value; write edges("wrap") or edges({ rows: "zero", cols: "wrap" })');
      this.edges = this.reading.within(
        kind,
        () => checkedEdges(dataIn(this.valueOf(kind), "edges") as ModelEdges),
        undefined,
      );
    } else if (node.type !== "EmptyStatement") {
      if (node.type.endsWith("Declaration")) unsupported(node);
      fail(
        "the top level has only let, const, edges(…) and function step; move this into step, or give a first value with ?:",
      );
    }
  }

  private declare(kind: VariableDeclaration["kind"], { id, init }: VariableDeclarator): void {
    const [name] = namesIn(id);
    if (this.isCallOf("param", init)) {
      if (kind === "let" || id.type !== "Identifier") fail(`a parameter is a const; write const ${name} = param(…)`);
      const param = this.param(init);
      this.scope.bind([[name, quantity(leaf(INPUT, Input.firstParam + this.params.size))]]);
      this.params.set(name, param);
      return;
    }
    if (name === "step" && init?.type === "ArrowFunctionExpression" && init.body.type === "BlockStatement")
      fail("step is declared with the word function; write function step() { … }");
    const parts = this.reading.partsOf(
      id,
      this.valueOf(init ?? fail(`${name} has no first value; write let ${name} = 0`)),
    );
    for (const [name, value] of parts) {
      if (kind === "let") this.starts.set(name, quantityOf(value).term);
      else if (this.isState(value))
        fail(
          "a const at the top level cannot read a field or draw; write let to make it a field, or move it into step",
        );
      this.scope.bind([[name, kind === "let" ? quantity(leaf(FIELD, this.starts.size - 1)) : value]]);
    }
  }

  private isState(value: Value): boolean {
    this.reading.spend(1);
    if (value.kind === "number") return value.term.isState;
    const parts = value.kind === "array" ? value.items : value.kind === "object" ? [...value.entries.values()] : [];
    return parts.some((part) => this.isState(part));
  }

  private param({ arguments: args }: CallExpression): Param {
    if (args.length !== 1 && args.length !== 3) fail("write param(value), or param(value, min, max)");
    const [value, min, max] = args.map((arg) => {
      const float = constantIn(this.valueOf(arg), "a parameter's value or range");
      if (!Number.isFinite(float)) fail(`a parameter cannot be ${float}; give it a number`, arg);
      return arg.type === "Literal" ? Number(arg.value) : Number(spelt(float));
    });
    if (min > max) fail(`this range goes down, from ${min} to ${max}; write param(value, min, max)`);
    return Object.freeze(args.length === 1 ? { value } : { value, min, max });
  }
}

export function readModel(text: string): Definition {
  try {
    return new TopLevel(syntaxOf(text).body).definition(text.trimEnd().length);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    const lines = text.slice(0, fault.start).split(/\r\n?|[\n\u2028\u2029]/);
    const column = [...lines[lines.length - 1]].length + 1;
    throw new GridError(fault.code, printable(fault.message), { line: lines.length, column });
  }
}
