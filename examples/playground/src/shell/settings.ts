// Small choices that outlive a reload. A browser may forbid storage, and then they do not.
type Store = "localStorage" | "sessionStorage";

export function recall(store: Store, name: string): string | null {
  try {
    return window[store].getItem(`gridblast-${name}`);
  } catch {
    return null;
  }
}

/** `null` forgets it. Returns whether that worked. */
export function remember(store: Store, name: string, value: string | null): boolean {
  try {
    if (value === null) window[store].removeItem(`gridblast-${name}`);
    else window[store].setItem(`gridblast-${name}`, value);
    return true;
  } catch {
    return false;
  }
}
