// Golly's .rule files. Their colours and icons are passed over.
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { DecisionDiagram, sealRule } from "../../rules/decision-diagram";
import { isRuleName, type Rule, tableIn } from "../../rules/rule";
import { expansionOf } from "../../rules/table/expansion";
import { matcherOf } from "../../rules/table/matcher";
import { stringOf } from "../../text/encoding";
import { isSpace, linesOf } from "../../text/lines";
import { AT_SIGN, faultIn, type Section, type SectionReader } from "./section";
import { RULE_NAME } from "./spelling";
import { readTable, spellTable } from "./table";
import { readTree, spellTree } from "./tree";

const READERS: ReadonlyMap<string, SectionReader> = new Map([
  ["@TABLE", readTable],
  ["@TREE", readTree],
]);

function sectionsOf(bytes: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (const { bytes: line, number } of linesOf(bytes)) {
    const isHeading = line.find((byte) => !isSpace(byte)) === AT_SIGN;
    if (!isHeading && sections.length === 0) continue;
    const entry = { text: stringOf(line).split("#", 1)[0].trim(), line: number };
    if (isHeading) sections.push({ heading: entry, entries: [] });
    else if (entry.text) sections.at(-1)?.entries.push(entry);
  }
  return sections;
}

/** A table that has too many rows to match may yet have a small diagram. */
function runnable(rule: Rule): Rule {
  const table = tableIn(rule);
  try {
    if (table) matcherOf(table, rule.states);
    return rule;
  } catch (error) {
    const expanded = expansionOf(rule).advance(Infinity);
    if (expanded) return expanded;
    throw error;
  }
}

/**
 * Reads from the first line that starts with "@RULE". A file with neither a table nor a tree only dresses another rule, which
 * `dressed` finds by its name.
 */
export function readRuleFile(bytes: Uint8Array, dressed: (name: string) => Rule | undefined): Rule {
  const all = sectionsOf(bytes);
  const first = all.findIndex(({ heading }) => /^@RULE\s/.test(heading.text));
  const sections = all.slice(Math.max(0, first));
  if (sections.length === 0) throw new GridError("PARSE", 'found no line that starts with "@RULE"', { line: 1 });
  const { heading } = sections[0];
  const name = /^@RULE\s(.*)/.exec(heading.text)?.[1].trim();
  if (!isRuleName(name))
    throw faultIn(heading, `found ${describe(heading.text)}, expected "@RULE" and the rule's name`);
  for (const section of sections) {
    const diagram = new DecisionDiagram();
    const read = READERS.get(section.heading.text.split(/\s/, 1)[0])?.(section, diagram);
    if (read) return runnable(sealRule(name, read.states, diagram, read.root));
  }
  const rule = dressed(name);
  if (!rule) throw faultIn(heading, `the rule ${describe(name)} has no @TABLE or @TREE`);
  return rule;
}

/** A .rule file, for a rule that is a table or a tree, under a name that Golly could have. */
export function spellRuleFile(rule: Rule): string | undefined {
  const table = tableIn(rule);
  const lines =
    RULE_NAME.test(rule.name) && !rule.name.includes("#") && (table ? spellTable(table, rule.states) : spellTree(rule));
  return lines ? `@RULE ${rule.name}\n${lines.join("\n")}\n` : undefined;
}
