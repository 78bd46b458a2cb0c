// Code in the page's address. It follows the "#", so it is never sent to a server.
import { MAX_SEED } from "../shell/engines";
import type { Panel } from "../shell/panel";
import { MAX_CODE_LENGTH } from "./text";

/** What a link holds. Reading a field that is missing or unsound is an error. */
export class Link {
  private readonly fields: URLSearchParams;

  constructor(query: string) {
    this.fields = new URLSearchParams(query);
  }

  get code(): string {
    return this.field("code", (text) => text.length <= MAX_CODE_LENGTH);
  }

  get seed(): number {
    return Number(this.field("seed", (text) => /^\d+$/.test(text) && Number(text) <= MAX_SEED));
  }

  has(name: string): boolean {
    return this.fields.has(name);
  }

  field(name: string, isSound: (text: string) => boolean = (): boolean => true): string {
    const text = this.fields.get(name);
    if (text !== null && isSound(text)) return text;
    throw new Error(`This link is cut short or damaged: its "${name}" cannot be read.`);
  }

  list(name: string, most: number, isSound: (text: string) => boolean): string[] {
    const itemsOf = (text: string): string[] => (text === "" ? [] : text.split(","));
    return itemsOf(this.field(name, (text) => itemsOf(text).length <= most && itemsOf(text).every(isSound)));
  }
}

/** The link in the address, if it is for this tab. It is taken out, so that a reload goes on with the visitor's work. */
export function takeLink({ root }: Panel): Link | undefined {
  const [tab, { hash }] = [`#${root.id}`, location];
  if (!hash.startsWith(`${tab}&`)) return undefined;
  history.replaceState(null, "", tab);
  return new Link(hash.slice(tab.length));
}

/** Shows a link to this tab and copies it. `what` says what it holds. */
export async function share(panel: Panel, fields: Readonly<Record<string, string>>, what: string): Promise<void> {
  // Chat programs take a star for emphasis.
  const path = `${location.pathname}#${panel.root.id}&${new URLSearchParams(fields)}`.replaceAll("*", "%2A");
  const { href } = new URL(path, location.href);
  Object.assign(panel.part<HTMLInputElement>("link"), { value: href, hidden: false }).select();
  const isCopied = await navigator.clipboard?.writeText(href).then(
    () => true,
    () => false,
  );
  panel.say(`${isCopied ? "The link is copied" : "Copy the link from its box"}. It has ${what}.`);
}
