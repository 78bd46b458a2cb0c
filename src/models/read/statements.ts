// Each statement of `step` is checked, and becomes a function that does it for every cell. Loops are unrolled.

import type {
  AnyNode,
  AssignmentExpression,
  ForOfStatement,
  ForStatement,
  IfStatement,
  Pattern,
  UpdateExpression,
  VariableDeclaration,
} from "acorn";
import { ARITHMETIC, type Expressions, knownTruth } from "./expressions";
import { fail } from "./fault";
import type { Evaluate, Reading } from "./reading";
import { Block, namesIn, Scope } from "./scope";
import { ONLY_OWN, unknownOperator, unsupported } from "./syntax";
import { constantIn, derived, kindInWords, quantity, quantityOf, type Value } from "./values";

type Execute = Evaluate<void>;

/** As in JavaScript, a block's names hide the outer ones from its start. */
export function blockOf(statements: readonly (AnyNode | null | undefined)[], outer?: Block): Block {
  const block = new Block(outer);
  for (const node of statements) {
    if (node?.type !== "VariableDeclaration") continue;
    const { kind, declarations } = node;
    if (kind !== "const" && kind !== "let") fail(`a model has no ${kind}; write let or const`, node);
    for (const name of declarations.flatMap(({ id }) => namesIn(id))) block.declare(name, kind);
  }
  return block;
}

export class Statements {
  private readonly reading: Reading;
  private readonly expressions: Expressions;

  constructor(reading: Reading, expressions: Expressions) {
    this.reading = reading;
    this.expressions = expressions;
  }

  read(node: AnyNode | null | undefined, block: Block): Execute {
    if (!node || node.type === "EmptyStatement") return () => undefined;
    const execute = this.reading.within(node, () => this.readKind(node, block), undefined);
    return (scope) => this.reading.within(node, execute, scope);
  }

  private readKind(node: AnyNode, block: Block): Execute {
    switch (node.type) {
      case "BlockStatement":
        return this.inOrder(node.body, blockOf(node.body, block), true);
      case "ExpressionStatement":
        return this.readKind(node.expression, block);
      case "SequenceExpression":
        return this.inOrder(node.expressions, block, false);
      case "VariableDeclaration":
        return this.declaration(node, block);
      case "AssignmentExpression":
      case "UpdateExpression":
        return this.assignment(node, block);
      case "IfStatement":
        return this.branches(node, block);
      case "ForStatement":
        return this.countedLoop(node, blockOf([node.init], block));
      case "ForOfStatement":
        return this.listLoop(node, block);
      default: {
        if (/(Statement|Declaration)$/.test(node.type)) unsupported(node);
        // Working it out may find a better message.
        const evaluate = this.expressions.read(node, block);
        return (scope) => void (evaluate(scope) && fail("this value is not used; assign it, as in u = …"));
      }
    }
  }

  private inOrder(nodes: readonly AnyNode[], block: Block, isBlock: boolean): Execute {
    const statements = nodes.map((node) => this.read(node, block));
    return (outer) => {
      const scope = isBlock ? new Scope(outer) : outer;
      for (const execute of statements) execute(scope);
    };
  }

  private declaration({ kind, declarations }: VariableDeclaration, block: Block): Execute {
    const values = declarations.map(({ id, init }) =>
      this.expressions.read(init ?? fail(`${namesIn(id)} has no first value; write let ${namesIn(id)} = 0`, id), block),
    );
    return (scope) => {
      for (const [index, { id }] of declarations.entries()) {
        const parts = this.reading.partsOf(id, values[index](scope));
        for (const [name, value] of parts) {
          if (kind === "let" && value.kind !== "number")
            fail(`let holds only a number, and ${name} is ${kindInWords(value)}; write const`, id);
        }
        scope.bind(parts, this.reading.branchDepth);
      }
    };
  }

  private assignment(node: AssignmentExpression | UpdateExpression, block: Block): Execute {
    const isUpdate = node.type === "UpdateExpression";
    const target = isUpdate ? node.argument : node.left;
    if (target.type === "MemberExpression") fail(ONLY_OWN);
    const hops = new Map(namesIn(target as Pattern).map((name) => [name, this.hopsTo(name, block)]));
    const operator = node.operator.slice(0, -1);
    const combine = operator && (ARITHMETIC[operator] ?? unknownOperator(node.operator, node));
    const right = isUpdate ? (): Value => quantity(1) : this.expressions.read(node.right, block);
    return (scope) => {
      for (const [name, value] of this.reading.partsOf(target as Pattern, right(scope))) {
        const variable = this.reading.variable(scope, name, hops.get(name) as number);
        this.reading.assign(variable, combine ? derived(combine, variable.value, value) : quantityOf(value));
      }
    };
  }

  /** How many blocks out a name lies that is to be assigned to. */
  private hopsTo(name: string, block: Block): number {
    const declared = block.find(name);
    if (!declared) this.expressions.name(name, block);
    if (declared?.kind === "let") return declared.hops;
    return fail(`${name} cannot change; declare what changes with let, and change a parameter with setParams`);
  }

  private branches(node: IfStatement, block: Block): Execute {
    const test = this.expressions.read(node.test, block);
    const [yes, no] = [this.read(node.consequent, block), this.read(node.alternate, block)];
    return (scope) => {
      const condition = quantityOf(test(scope));
      const known = knownTruth(condition);
      if (known !== undefined) (known ? yes : no)(scope);
      else
        this.reading.choose(
          condition,
          () => yes(scope),
          () => no(scope),
        );
    };
  }

  private countedLoop(node: ForStatement, block: Block): Execute {
    const test = this.expressions.read(
      node.test ?? fail("this loop has no end; write for (let i = 0; i < 10; i++)"),
      block,
    );
    const [start, body, update] = [node.init, node.body, node.update].map((part) => this.read(part, block));
    return (outer) => {
      const scope = new Scope(outer);
      for (start(scope); constantIn(test(scope), "a loop's test"); update(scope)) {
        this.reading.takeTurn();
        body(scope);
      }
    };
  }

  private listLoop({ left, right, body }: ForOfStatement, outer: Block): Execute {
    if (left.type !== "VariableDeclaration") fail("a loop declares its own name; write for (const x of [1, 2])", left);
    const list = this.expressions.read(right, outer);
    const execute = this.read(body, blockOf([left], outer));
    return (outerScope) => {
      const array = list(outerScope);
      if (array.kind !== "array")
        fail(`a loop goes over an array, not ${kindInWords(array)}; step already runs for every cell`, right);
      for (const item of array.items) {
        const scope = new Scope(outerScope);
        this.reading.takeTurn();
        scope.bind(this.reading.partsOf(left.declarations[0].id, item), this.reading.branchDepth);
        execute(scope);
      }
    };
  }
}
