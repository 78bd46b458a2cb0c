import ts from "typescript";

const isPlainClass = (node) =>
  ts.isClassExpression(node) && !node.members.some(({ name }) => name && ts.isComputedPropertyName(name));
const INERT = [ts.isLiteralExpression, ts.isIdentifier, ts.isArrowFunction, isPlainClass];

/**
 * Marks each top-level value of a bundle as pure, so that an application's bundler keeps only those it uses. It would
 * otherwise keep every call, and even `2 ** 20`. This is sound because importing the library has no effect.
 */
export function withPureBindings(code) {
  const values = ts
    .createSourceFile("bundle.js", code, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations.map(({ initializer }) => initializer))
    .filter((value) => value && !INERT.some((is) => is(value)));
  return values.reduceRight(
    (text, value) =>
      `${text.slice(0, value.pos)} /* @__PURE__ */ (() => (${value.getText()}))()${text.slice(value.end)}`,
    code,
  );
}
