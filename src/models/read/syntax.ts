// JavaScript's syntax, as acorn reads it, and what to write for the parts that a model does not have.
import { type Node, type Program, parse } from "acorn";
import { Fault, fail } from "./fault";

export const ONLY_OWN = "a cell changes only its own values; write u = …, and read others with u.at(dRow, dCol)";

export function syntaxOf(text: string): Program {
  try {
    // A `return` is parsed so that it can be refused with advice.
    return parse(text, { ecmaVersion: 2022, sourceType: "module", allowReturnOutsideFunction: true });
  } catch (error) {
    const { message, pos: start } = error as SyntaxError & { pos: number };
    const cause = message.replace(/ \(\d+:\d+\)$/, "").replace(/^./, (letter) => letter.toLowerCase());
    if (cause.includes("stack space"))
      throw new Fault("this is nested too deeply; name its parts with const", { start }, "TOO_LARGE");
    if (cause.startsWith("unexpected character"))
      fail(`${cause}; use plain ASCII for signs and quotes, and // before a comment`, { start });
    if (start === text.length)
      fail("the text ends too soon; close each bracket and brace", { start: text.trimEnd().length });
    if (cause.includes("rvalue")) fail(ONLY_OWN, { start });
    if (cause.includes("already been declared")) fail(`${cause}; give this one another name`, { start });
    if (text.startsWith("**", start))
      fail("a sign before a power is ambiguous; write -(x ** 2) or (-x) ** 2", { start });
    return fail(`${cause}; a model is written as JavaScript, so check the brackets, commas and operators here`, {
      start,
    });
  }
}

const LOOP = "write for (let i = 0; i < 10; i++) or for (const x of [1, 2]), which are unrolled";
const HELPER = "write a helper as const square = (x) => x * x";
const ALONE = "write it as a statement of its own";

const UNSUPPORTED: Readonly<Record<string, [what: string, advice: string]>> = {
  WhileStatement: ["while", LOOP],
  DoWhileStatement: ["do … while", LOOP],
  ForInStatement: ["for … in", LOOP],
  SwitchStatement: ["switch", "write if and else"],
  ReturnStatement: ["return", "assign to the fields, and put what is to be skipped in an else"],
  BreakStatement: ["break", "put what is to be skipped in an if"],
  ContinueStatement: ["continue", "put what is to be skipped in an if"],
  FunctionDeclaration: ["function but step", HELPER],
  FunctionExpression: ["function but step", HELPER],
  AssignmentExpression: ["assignment inside an expression", `write === to compare, or ${ALONE}`],
  UpdateExpression: ["++ or -- inside an expression", ALONE],
  SequenceExpression: ["comma between expressions", "write 0.5 for a half, and a semicolon between statements"],
  SpreadElement: ["spreading", "list the items"],
  NewExpression: ["new", "declare a field with let, and a list as [1, 2]"],
  ThisExpression: ["this", "a field's name stands for its value in this cell"],
  ImportDeclaration: ["import", "put all of it in one text"],
  ExportNamedDeclaration: ["export", "leave the word out"],
  ExportDefaultDeclaration: ["export", "leave the words out"],
};

export function unsupported(node: Node): never {
  const [what, advice] = UNSUPPORTED[node.type] ?? [
    node.type.replace(/\B[A-Z]/g, " $&").toLowerCase(),
    "write numbers, arithmetic, const, let, if and for",
  ];
  return fail(`a model has no ${what}; ${advice}`, node);
}

const FOR_OPERATOR: Readonly<Record<string, string>> = {
  "^": "write ** for a power, or !== for one or the other",
  "&": "write && for both, or % for low bits",
  "|": "write || for either, or Math.trunc",
  "<<": "multiply by a power of 2",
  ">>": "write Math.floor(x / 2)",
  ">>>": "write Math.floor(x / 2)",
  "~": "write ! for not, or Math.trunc",
};

export function unknownOperator(operator: string, node: Node): never {
  const advice = FOR_OPERATOR[operator.replace(/=$/, "")] ?? "write + - * / % **, comparisons, && || ! and ?:";
  return fail(`a model has no ${operator}; ${advice}`, node);
}
