import ts from "typescript";

const isPlainClass = (node) =>
  ts.isClassExpression(node) && !node.members.some(({ name }) => name && ts.isComputedPropertyName(name));
const INERT = [ts.isLiteralExpression, ts.isIdentifier, ts.isArrowFunction, isPlainClass];

/** Bundlers keep all destructuring, so `[a, b] = [1, 2]` becomes two bindings. */
function pureBindingsOf({ name, initializer }) {
  if (!ts.isArrayBindingPattern(name) || !ts.isArrayLiteralExpression(initializer)) {
    return `${name.getText()} = /* @__PURE__ */ (() => (${initializer.getText()}))()`;
  }
  return name.elements.map((name, at) => pureBindingsOf({ name, initializer: initializer.elements[at] })).join(", ");
}

/**
 * Marks each top-level value of a bundle as pure, so that an application's bundler keeps only those it uses. It would
 * otherwise keep every call, and even `2 ** 20`. This is sound because importing the library has no effect.
 */
export function withPureBindings(code) {
  const declarations = ts
    .createSourceFile("bundle.js", code, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .filter(({ initializer }) => initializer && !INERT.some((is) => is(initializer)));
  return declarations.reduceRight(
    (text, declaration) =>
      `${text.slice(0, declaration.pos)} ${pureBindingsOf(declaration)}${text.slice(declaration.end)}`,
    code,
  );
}
