import type { TableSchema } from '@/lib/catalog/types';

/** What rewritten SQL reads, at any depth. */
export class Footprint {
  readonly tables = new Set<TableSchema>();
  /** The names and aliases of the tables that were left as they are. */
  readonly open = new Set<string>();

  absorb({ tables, open }: Footprint) {
    for (const table of tables) this.tables.add(table);
    for (const name of open) this.open.add(name);
  }
}
