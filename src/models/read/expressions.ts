// Each expression is checked, and becomes a function that works it out as terms.

import type {
  AnyNode,
  ArrowFunctionExpression,
  BinaryExpression,
  CallExpression,
  ConditionalExpression,
  Identifier,
  Literal,
  LogicalExpression,
  MemberExpression,
  ObjectExpression,
  UnaryExpression,
} from "acorn";
import { nearest } from "../../board/options";
import { pow, remainder } from "../graph/math";
import {
  add,
  and,
  atMost,
  constantOf,
  divide,
  equal,
  indicator,
  isIndicator,
  less,
  multiply,
  negate,
  not,
  or,
  subtract,
  type Term,
  truthOf,
} from "../graph/terms";
import { atOffset, builtinsOf, call, MATH, NOT_IN_MATH } from "./builtins";
import { fail } from "./fault";
import { chosen, type Evaluate, type Reading } from "./reading";
import { Block, namesIn, Scope, unknownName } from "./scope";
import { unknownOperator, unsupported } from "./syntax";
import { constantIn, derived, kindInWords, quantity, quantityOf, type Value } from "./values";

type Operators = Readonly<Record<string, ((a: Term, b: Term) => Term) | undefined>>;

export const ARITHMETIC: Operators = { "+": add, "-": subtract, "*": multiply, "/": divide, "%": remainder, "**": pow };

const ORDERS: Operators = {
  "<": (a, b) => indicator(less(a, b)),
  ">": (a, b) => indicator(less(b, a)),
  "<=": (a, b) => indicator(atMost(a, b)),
  ">=": (a, b) => indicator(atMost(b, a)),
};
const isEqual = (a: Term, b: Term): Term => indicator(equal(a, b));
const isUnequal = (a: Term, b: Term): Term => indicator(not(equal(a, b)));
const EQUALITIES: Operators = { "===": isEqual, "==": isEqual, "!==": isUnequal, "!=": isUnequal };

const UNARY: Readonly<Record<string, ((x: Term) => Term) | undefined>> = {
  "-": negate,
  "+": (x) => x,
  "!": (x) => indicator(not(truthOf(x))),
};

/** Whether it is true in every cell, if that is known already. */
export function knownTruth(value: Value): boolean | undefined {
  const constant = constantOf(quantityOf(value).term);
  return constant === undefined ? undefined : Boolean(constant);
}

function literal(node: Literal): Value {
  const { value, raw } = node;
  if (typeof value === "string") return { kind: "string", text: value };
  if (typeof value !== "number" && typeof value !== "boolean") fail(`${raw} is not a number; write one, such as 0`);
  if (!Number.isFinite(Math.fround(+value)))
    fail(`${raw} is past 3.4e38, the largest 32-bit float; scale it, or write Infinity`);
  return quantity(+value);
}

export class Expressions {
  private readonly reading: Reading;
  private readonly builtins: ReadonlyMap<string, Value>;

  constructor(reading: Reading) {
    this.reading = reading;
    this.builtins = builtinsOf(reading);
  }

  read(node: AnyNode, block: Block): Evaluate {
    const evaluate = this.reading.within(node, () => this.readKind(node, block), undefined);
    return (scope) => this.reading.within(node, evaluate, scope);
  }

  private readKind(node: AnyNode, block: Block): Evaluate {
    switch (node.type) {
      case "Literal": {
        const value = literal(node);
        return () => value;
      }
      case "ArrayExpression": {
        const items = node.elements.map((item) => this.read(item ?? fail("an item is missing; remove a comma"), block));
        return (scope) => ({ kind: "array", items: items.map((item) => item(scope)) });
      }
      case "Identifier":
        return this.name(node.name, block);
      case "ObjectExpression":
        return this.object(node, block);
      case "UnaryExpression":
        return this.unary(node, block);
      case "BinaryExpression":
        return this.binary(node, block);
      case "LogicalExpression":
        return this.logical(node, block);
      case "ConditionalExpression":
        return this.conditional(node, block);
      case "MemberExpression":
        return node.computed ? this.item(node, block) : this.member(node, block);
      case "CallExpression":
        return this.call(node, block);
      case "ArrowFunctionExpression":
        return this.arrow(node, block);
      default:
        return unsupported(node);
    }
  }

  name(name: string, block: Block): Evaluate {
    const declared = block.find(name);
    if (declared) return (scope) => this.reading.variable(scope, name, declared.hops).value;
    const value =
      this.builtins.get(name) ??
      unknownName(
        name,
        [...block.names(), ...this.builtins.keys()],
        MATH.has(name) ? `Math.${name}` : NOT_IN_MATH.get(name),
      );
    this.reading.used.add(name);
    return () => value;
  }

  private object({ properties }: ObjectExpression, block: Block): Evaluate {
    const entries = properties.map((property): [string, Evaluate] => {
      if (property.type !== "Property" || property.computed) fail("write an object as { radius: 2 }", property);
      const { key, value } = property;
      return [key.type === "Identifier" ? key.name : String((key as Literal).value), this.read(value, block)];
    });
    return (scope) => ({ kind: "object", entries: new Map(entries.map(([key, entry]) => [key, entry(scope)])) });
  }

  private unary(node: UnaryExpression, block: Block): Evaluate {
    const make = UNARY[node.operator] ?? unknownOperator(node.operator, node);
    const argument = this.read(node.argument, block);
    return (scope) => derived(make, argument(scope));
  }

  private binary(node: BinaryExpression, block: Block): Evaluate {
    const { operator, left, right } = node;
    const make = ARITHMETIC[operator] ?? ORDERS[operator] ?? EQUALITIES[operator] ?? unknownOperator(operator, node);
    // A left side in brackets starts after the whole does, and is meant.
    const isChain = left.type === "BinaryExpression" && left.start === node.start && ORDERS[left.operator];
    if (isChain && ORDERS[operator]) fail("a < x < b would compare true or false with b; write a < x && x < b");
    const [a, b] = [this.read(left, block), this.read(right, block)];
    return (scope) => derived(make, a(scope), b(scope));
  }

  private logical(node: LogicalExpression, block: Block): Evaluate {
    if (node.operator === "??") unknownOperator(node.operator, node);
    const isAnd = node.operator === "&&";
    const [left, right] = [this.read(node.left, block), this.read(node.right, block)];
    return (scope) => {
      const a = quantityOf(left(scope));
      const known = knownTruth(a);
      if (known !== undefined) return known === isAnd ? right(scope) : a;
      const b = quantityOf(right(scope));
      if (!isIndicator(a.term) || !isIndicator(b.term)) return isAnd ? chosen(a, b, a) : chosen(a, a, b);
      return derived((x, y) => indicator((isAnd ? and : or)(truthOf(x), truthOf(y))), a, b);
    };
  }

  private conditional(node: ConditionalExpression, block: Block): Evaluate {
    const [test, yes, no] = [node.test, node.consequent, node.alternate].map((part) => this.read(part, block));
    return (scope) => {
      const condition = test(scope);
      const known = knownTruth(condition);
      return known === undefined ? chosen(condition, yes(scope), no(scope)) : (known ? yes : no)(scope);
    };
  }

  private item({ object, property }: MemberExpression, block: Block): Evaluate {
    const name = object.type === "Identifier" ? object.name : "u";
    const advice = `${name} is a number, its value in this cell; for a neighbour's, write ${name}.at(dRow, dCol)`;
    // What is wrong with `u[i + 1]` is not that `i` has no value.
    if (block.find(name)?.kind === "let" && object.type === "Identifier") fail(advice);
    const [list, place] = [this.read(object, block), this.read(property, block)];
    return (scope) => {
      const array = list(scope);
      if (array.kind !== "array")
        fail(array.kind === "number" ? advice : `${kindInWords(array)} has no items; index an array`);
      const index = constantIn(place(scope), "an index");
      return (
        array.items[index] ??
        fail(`this array has no item ${index}; its indices are 0 to ${array.items.length - 1}`, property)
      );
    };
  }

  private member({ object, property }: MemberExpression, block: Block): Evaluate {
    const { name } = property as Identifier;
    if (object.type === "Identifier" && object.name === "Math" && !block.find("Math")) {
      const names = [...MATH.keys()];
      const near = nearest(name, names);
      const advice = NOT_IN_MATH.get(name) ?? (near ? `Math.${near}` : `it with ${names.join(", ")}`);
      const value = MATH.get(name) ?? fail(`a model has no Math.${name}; write ${advice}`);
      return () => value;
    }
    const owner = this.read(object, block);
    return (scope) => {
      const value = owner(scope);
      if (value.kind === "number" && name === "at") return atOffset(this.reading, value);
      if (value.kind === "array" && name === "length") return quantity(value.items.length);
      const advice = { number: "write .at(dRow, dCol), or sum(u, 8)", array: "write for (const item of list)" }[
        value.kind as string
      ];
      const entry = value.kind === "object" ? value.entries.get(name) : undefined;
      return entry ?? fail(`${kindInWords(value)} has no .${name}; ${advice ?? "check its name"}`, property);
    };
  }

  private call(node: CallExpression, block: Block): Evaluate {
    const [callee, ...args] = [node.callee, ...node.arguments].map((part) => this.read(part, block));
    return (scope) => {
      const target = callee(scope);
      if (target.kind !== "function")
        fail(`${kindInWords(target)} cannot be called; write * to multiply, or .at(dRow, dCol) for a neighbour`);
      return call(
        target,
        args.map((arg) => arg(scope)),
      );
    };
  }

  private arrow(node: ArrowFunctionExpression, outer: Block): Evaluate {
    const { params, body } = node;
    if (body.type === "BlockStatement" || node.async)
      fail("a function is one expression, with no braces; write (x) => x * x");
    const block = new Block(outer);
    for (const name of params.flatMap(namesIn)) block.declare(name, "const");
    const evaluate = this.read(body, block);
    const usage = `f(${params.map((param) => (param.type === "Identifier" ? param.name : "[…]")).join(", ")})`;
    return (closure) => ({
      kind: "function",
      arity: [params.length, params.length],
      usage,
      call: (args): Value => {
        const scope = new Scope(closure);
        for (const [index, param] of params.entries()) scope.bind(this.reading.partsOf(param, args[index]));
        return evaluate(scope);
      },
    });
  }
}
