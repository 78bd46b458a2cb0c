// Comments that hold what Golly's formats cannot say. Golly passes over them.
//
//     #C gridblast edges=alive seed=7
//     #C gridblast-rule {"name":"Fire","states":3,…      a `Rule` as JSON in ASCII, over as many lines as it needs
//
// A file may also hold its rule in Golly's way, as a .rule file after the cells. Half of one is a rule too, so
// the field `table=closed` promises a last comment.

import { MAX_STATES, type Rule } from "../../rules/rule";
import type { Edges } from "../../simulation/edges";
import { bytesOf, concatBytes, stringOf } from "../../text/encoding";
import { linesOf } from "../../text/lines";
import { AT_SIGN } from "../rules/section";
import { peek } from "./lines";

const FIELDS_MARK = "#C gridblast ";
const RULE_MARK = "#C gridblast-rule ";
const CLOSING_LINE = "# The end of the rule";
/** Golly would read the rest of a very long comment as cells. */
const RULE_LINE = /.{1,100}/g;

export interface OwnLines {
  readonly edges?: string;
  readonly seed?: string;
  /** The checksum of a rule that borrowed a built-in rule's name, in a file that does not hold the rule. */
  readonly rule?: string;
  readonly table?: string;
  /** Empty, if the file holds no rule. */
  readonly json: string;
  /** From its "@RULE" line on. */
  readonly ruleFile?: Uint8Array;
}

function ruleFileIn(bytes: Uint8Array): Uint8Array | undefined {
  for (let at = bytes.indexOf(AT_SIGN); at >= 0; at = bytes.indexOf(AT_SIGN, at + 1)) {
    if (/^[\r\n]@RULE\s/.test(stringOf(bytes.subarray(at - 1, at + 6)))) return bytes.subarray(at);
  }
  return undefined;
}

/** The lines above the header or the first node. */
function* headingOf(bytes: Uint8Array): Generator<[text: string, whole: Uint8Array]> {
  for (const line of linesOf(bytes)) {
    const text = peek(line);
    if (/^[^#[]/.test(text)) return;
    yield [text, line.bytes];
  }
}

export function ownLinesOf(bytes: Uint8Array): OwnLines {
  const fields = {};
  let json = "";
  for (const [text] of headingOf(bytes)) {
    if (text.startsWith(FIELDS_MARK))
      Object.assign(fields, Object.fromEntries(text.split(" ").map((field) => field.split("="))));
    if (text.startsWith(RULE_MARK)) json += text.slice(RULE_MARK.length);
  }
  return { ...fields, json, ruleFile: ruleFileIn(bytes) };
}

/** Whether the name in the file may not bring back its rule. */
export function hasOwnRule({ rule, json, ruleFile }: OwnLines): boolean {
  return (
    rule !== undefined || json !== "" || (ruleFile !== undefined && /^[ \t]*@T(ABLE|REE)/m.test(stringOf(ruleFile)))
  );
}

/** The lines in which people name, credit and describe a pattern. */
export function commentsIn(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  for (const [text, whole] of headingOf(bytes))
    if (/^#(?!CXRLE|C gridblast[ -])[CcDNO]/.test(text)) parts.push(whole, bytesOf("\n"));
  return concatBytes(parts);
}

/** Whether a rule was written after the cells, and its end is gone. */
export function isRuleCut({ table, ruleFile }: OwnLines): boolean {
  return table === "closed" && !(ruleFile && stringOf(ruleFile).includes(CLOSING_LINE));
}

export function withClosingLine(ruleFile: string): string {
  return `${ruleFile}${CLOSING_LINE}\n`;
}

/** How many states the rule that a file holds says it has. */
export function heldStatesOf({ json, ruleFile }: OwnLines): number | undefined {
  const pattern = json ? /"states":(\d+)/ : /^[ \t]*(?:n_states|num_states)\s*[:=]\s*(\d+)/m;
  const states = Number(pattern.exec(json || stringOf(ruleFile ?? new Uint8Array()))?.[1]);
  return states >= 2 && states <= MAX_STATES ? states : undefined;
}

/** A grid with live edges is written as one with dead edges, under such a line. */
export function edgesOf(own: OwnLines, edges: Edges = "grow"): Edges {
  return own.edges === "alive" && edges === "dead" ? "alive" : edges;
}

interface Facts {
  readonly edges?: Edges;
  readonly seed?: number;
  /** One that the file is to hold. */
  readonly rule?: Rule;
  /** One that it does not hold, whose name is a built-in rule's. */
  readonly borrower?: Rule;
  readonly hasRuleFile?: boolean;
}

export function spellOwnLines({ edges, seed, rule, borrower, hasRuleFile }: Facts): string {
  const fields = [
    edges === "alive" ? "edges=alive" : [],
    seed === undefined ? [] : `seed=${seed}`,
    borrower ? `rule=${borrower.checksum}` : [],
    hasRuleFile ? "table=closed" : [],
  ].flat();
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const parts =
    rule &&
    JSON.stringify(rule)
      .replace(/[^!-~]/g, escaped)
      .match(RULE_LINE);
  const lines = [fields.length > 0 ? FIELDS_MARK + fields.join(" ") : [], parts?.map((part) => RULE_MARK + part) ?? []];
  return lines
    .flat()
    .map((line) => `${line}\n`)
    .join("");
}
