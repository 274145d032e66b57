import { isDeepStrictEqual } from 'node:util';
import type { TableSchema } from '@/lib/catalog/types';
import type { Engine } from '@/server/engines/engine';

/** An engine's tables. Whatever has not changed keeps its identity, and so its cached profile. */
export class SchemaCache {
  #tables: TableSchema[] = [];
  #readAt = -Infinity;
  #reading?: Promise<TableSchema[]>;

  constructor(private readonly engine: Engine) {}

  async tables(maxAgeMs: number): Promise<TableSchema[]> {
    if (performance.now() - this.#readAt < maxAgeMs) return this.#tables;
    this.#reading ??= this.#read().finally(() => {
      this.#reading = undefined;
    });
    return this.#reading;
  }

  async #read(): Promise<TableSchema[]> {
    const known = new Map(this.#tables.map((table) => [table.name, table]));
    const tables = (await this.engine.describe()).map((table) => {
      const before = known.get(table.name);
      return before && isSameTable(before, table) ? before : table;
    });
    const changed =
      tables.length !== known.size || tables.some((table) => known.get(table.name) !== table);
    if (changed) this.#tables = tables;
    this.#readAt = performance.now();
    return this.#tables;
  }
}

/** Statistics drift all the time, so they count as a change only when they double or halve. */
function isSameTable(a: TableSchema, b: TableSchema): boolean {
  const growth = ((a.rowEstimate ?? 0) + 1) / ((b.rowEstimate ?? 0) + 1);
  const similarSize = growth > 0.5 && growth < 2;
  return similarSize && isDeepStrictEqual({ ...a, rowEstimate: 0 }, { ...b, rowEstimate: 0 });
}
