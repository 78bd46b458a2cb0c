// Rules that lie in files. Only a file that --rule itself names is ever run as code.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { InvalidArgumentError } from "commander";
import { describe } from "../../../errors/describe";
import { readRule, ruleOf } from "../../../life/rules";
import type { Refuse } from "../../../life/rules/spelling";
import { parseRule, RULE_NAME } from "../../../life/rules/spelling";
import { defineBlockRule, defineRule } from "../../../rules/define";
import type { Rule } from "../../../rules/rule";
import { extensionOf } from "../../boards/out-name";
import { BAD_USAGE, concerning, Failure, systemFailure } from "../../failure";

const CODE: readonly string[] = ["mjs", "js", "cjs"];

function isFileName(text: string): boolean {
  return ["rule", ...CODE].includes(extensionOf(text));
}

/** Parses --rule, so that a misspelt rule is refused before any input is read. */
export function ruleOption(text: string): string {
  if (!isFileName(text) && !RULE_NAME.test(text)) {
    parseRule(text, (message) => new InvalidArgumentError(`${message[0].toUpperCase()}${message.slice(1)}.`));
  }
  return text;
}

export function folderOption(path: string): string {
  if (existsSync(path)) return path;
  throw new InvalidArgumentError("There is no such folder.");
}

function contentOf(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw systemFailure(`read ${path}`, error);
  }
}

async function definitionIn(path: string): Promise<Rule> {
  contentOf(path);
  try {
    const { default: exported } = await import(pathToFileURL(path).href);
    if (exported === undefined) throw new Error("it has no default export; write export default { states, next }");
    if (exported?.nodes) return ruleOf(exported);
    if (typeof exported?.blocks !== "boolean") return defineRule(exported);
    const { blocks, ...definition } = exported;
    return (blocks ? defineBlockRule : defineRule)(definition);
  } catch (error) {
    throw new Failure(`${path}: ${error instanceof Error ? error.message : describe(error)}`);
  }
}

/** Finds rules by name: as NAME.rule in each of some folders, and then among those built in. */
export class RuleFolders {
  private readonly folders: readonly string[];
  private readonly found: Map<string, Rule> = new Map();

  constructor(folders: readonly string[]) {
    this.folders = folders;
  }

  readonly find = (name: string, refuse: Refuse): Rule => {
    const rule = this.found.get(name) ?? this.fromFile(name, this.folders) ?? this.builtIn(name, refuse);
    this.found.set(name, rule);
    return rule;
  };

  /** What --rule names. */
  async open(text: string): Promise<Rule> {
    if (!isFileName(text)) return this.find(text, (message) => new Failure(message, BAD_USAGE));
    return extensionOf(text) === "rule" ? this.read(text, this.folders) : definitionIn(text);
  }

  private fromFile(name: string, folders: readonly string[]): Rule | undefined {
    const at = RULE_NAME.test(name) ? folders.findIndex((folder) => isFile(join(folder, `${name}.rule`))) : -1;
    return at < 0 ? undefined : this.read(join(folders[at], `${name}.rule`), folders.slice(at + 1));
  }

  /** A file of only colours stands for the rule of its name in the `later` folders, or for a built-in one. */
  private read(path: string, later: readonly string[]): Rule {
    return concerning(path, () => readRule(contentOf(path), (name) => this.fromFile(name, later)));
  }

  private builtIn(name: string, refuse: Refuse): Rule {
    const advice = `put ${name}.rule beside the pattern, name its folder with --rules, or give the rule's file as --rule`;
    const refuseHere: Refuse = (message, given) =>
      given?.option === "rule" && RULE_NAME.test(name)
        ? refuse(`the rule ${describe(name)} is not built in; ${advice}`)
        : refuse(message, given);
    return ruleOf(parseRule(name, refuseHere).name);
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
