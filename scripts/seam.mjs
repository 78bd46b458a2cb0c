// Writes what TypeScript needs to know of a module of kernels, from the compiler's own view of it: the exports' types,
// the records' offsets, and the constants that its files export. So the two sides cannot drift apart and still compile.
import { ClassPrototype, CommonFlags, Global, SourceKind } from "assemblyscript";
import binaryen from "assemblyscript/binaryen";

/** A field is listed by its width, as an index into an array of that width. One that changes width changes its name. */
const WIDTHS = { 1: "Byte", 4: "Word", 8: "Long" };

const typeOf = (type) => ({ bool: "boolean", i64: "bigint", u64: "bigint" })[type] ?? "number";

function signatureOf([name, { instances }]) {
  const [{ signature, declaration }] = instances.values();
  const parameters = declaration.signature.parameters.map(
    (parameter, index) => `${parameter.name.text}: ${typeOf(signature.parameterTypes[index])}`,
  );
  // A `bool` comes back as 0 or 1.
  const result =
    `${signature.returnType}` === "void" ? "void" : typeOf(signature.returnType).replace("boolean", "0 | 1");
  return `  ${name}(${parameters.join(", ")}): ${result};`;
}

/** Enums, because the bundler puts their values in place. */
function recordOf({ name, instances }) {
  const [{ members, nextMemoryOffset }] = instances.values();
  const fields = [...members.values()].map(({ instance }) => instance).filter((field) => field?.isField);
  const enums = Object.entries(WIDTHS).flatMap(([bytes, word]) => {
    const entries = fields
      .filter(({ type }) => type.byteSize === Number(bytes))
      .map((field) => `${field.name} = ${field.memoryOffset / bytes}`);
    return entries.length > 0 ? `export enum ${name}${word} { ${entries.join(", ")} }` : [];
  });
  return [...enums, `export const ${name.replace(/\B[A-Z]/g, "_$&").toUpperCase()}_BYTES = ${nextMemoryOffset};`];
}

function constantOf({ name, internalName }, module) {
  const { value } = binaryen.getExpressionInfo(binaryen.getGlobalInfo(module.getGlobal(internalName)).init);
  return typeof value === "number" ? `export const ${name} = ${value};` : [];
}

/** To be called once `module` has been compiled from `program`, and before it is optimised. */
export function seamOf(program, module, folder) {
  const files = [...program.filesByName.values()].filter(({ name }) => name.startsWith(`assembly/${folder}/`));
  const entry = files.find(({ source }) => source.sourceKind === SourceKind.UserEntry);
  const declared = files.flatMap((file) => [...(file.members?.values() ?? [])].filter(({ parent }) => parent === file));
  return [
    "export interface Exports {",
    ...[...entry.exports].map(signatureOf),
    "}",
    ...declared.filter((element) => element instanceof ClassPrototype).flatMap(recordOf),
    ...declared
      .filter((element) => element instanceof Global && element.is(CommonFlags.Export))
      .flatMap((constant) => constantOf(constant, module)),
  ].join("\n");
}
