// Golly's .rule files. Their colours and icons are passed over.
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { DecisionDiagram, sealRule } from "../../rules/decision-diagram";
import { isRuleName, type Rule } from "../../rules/rule";
import { stringOf } from "../../text/encoding";
import { linesOf } from "../../text/lines";
import { faultIn, type Section, type SectionReader } from "./section";
import { readTable } from "./table";
import { readTree } from "./tree";

const READERS: ReadonlyMap<string, SectionReader> = new Map([
  ["@TABLE", readTable],
  ["@TREE", readTree],
]);

function sectionsOf(bytes: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (const { bytes: line, number } of linesOf(bytes)) {
    const entry = { text: stringOf(line).split("#", 1)[0].trim(), line: number };
    if (/^@[A-Z]/.test(entry.text)) sections.push({ heading: entry, entries: [] });
    else if (entry.text) sections.at(-1)?.entries.push(entry);
  }
  return sections;
}

/** A file with neither a table nor a tree only dresses a built-in rule, which `builtIn` finds by its name. */
export function readRuleFile(bytes: Uint8Array, builtIn: (name: string) => Rule | undefined): Rule {
  const sections = sectionsOf(bytes);
  if (sections.length === 0) throw new GridError("PARSE", 'found no line that starts with "@RULE"', { line: 1 });
  const { heading } = sections[0];
  const name = /^@RULE\s(.*)/.exec(heading.text)?.[1].trim();
  if (!isRuleName(name))
    throw faultIn(heading, `found ${describe(heading.text)}, expected "@RULE" and the rule's name`);
  for (const section of sections) {
    const diagram = new DecisionDiagram();
    const read = READERS.get(section.heading.text.split(/\s/, 1)[0])?.(section, diagram);
    if (read) return sealRule(name, read.states, diagram, read.root);
  }
  const rule = builtIn(name);
  if (!rule) throw faultIn(heading, `the rule ${describe(name)} has no @TABLE or @TREE`);
  return rule;
}
