// Functions of a few signals, as gates. Each has one search, which lasts from one making of a circuit to the next.
import type { Bits } from "./adders";
import type { Gates, Signal } from "./gates";
import { follow, type Goal, Search, type Table } from "./minimise";

export class Lookups {
  private readonly searches: Map<string, Search> = new Map();

  /** `aids` are functions of the last variables, which the first ones hold. */
  meet(gates: Gates, goals: readonly Goal[], variables: Bits, aids: readonly Table[] = []): Signal[] {
    const key = `${variables.length}/${goals.map(({ ones, care }) => `${ones.toString(16)}/${care.toString(16)}`)}`;
    const search = this.searches.get(key) ?? new Search(goals, variables.length - aids.length, aids);
    this.searches.set(key, search);
    return follow(search.best, gates, variables);
  }

  /** The bit `values[index]`. Where that is missing, it may be either. */
  at(gates: Gates, values: readonly (boolean | undefined)[], index: Bits): Signal {
    const tableOf = (test: (value: boolean | undefined) => unknown): Table =>
      values.reduce((table: Table, value, at) => (test(value) ? table | (1n << BigInt(at)) : table), 0n);
    return this.meet(gates, [{ ones: tableOf(Boolean), care: tableOf((value) => value !== undefined) }], index)[0];
  }

  /** Gives the searches a turn each, for as long as any has hope. It yields the work of each turn. */
  *improve(): Generator<number> {
    for (let open = [...this.searches.values()]; open.length > 0; open = open.filter((search) => search.hasHope)) {
      for (const search of open) if (search.hasHope) yield search.turn();
    }
  }
}
