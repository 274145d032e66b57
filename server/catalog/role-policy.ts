import type { Catalog } from '@/lib/catalog/types';
import { type EffectivePolicy, effectivePolicy, type PolicyInput } from '@/lib/policy';
import { defineProblems } from '@/lib/problem';
import type { PolicySource } from './governed-database';
import type { CatalogKeeper } from './keeper';

const screeningProblem = defineProblems({
  table_unscreened: {
    kind: 'failed',
    en: 'The data could not be checked for personal details, so it is not shown. Try again later.',
    zh: '暂时无法检查数据中是否含有个人信息，因此不予显示。请稍后重试。',
  },
});

/** The columns that start out masked, by table. A semantic view inherits its tables' masks. */
export function sensitiveColumns({ tables }: Catalog): Record<string, string[]> {
  const entries = tables
    .filter(({ reads }) => !reads)
    .map(({ name, columns }) => [
      name,
      columns.filter((one) => one.sensitive).map((one) => one.name),
    ]);
  return Object.fromEntries(entries);
}

/**
 * A role's rules with the default masks. Those depend on a column's values as well as its name, so
 * each table is sampled, as its owner, before the role first reads it.
 */
export class RolePolicy implements PolicySource {
  readonly restricted = true;
  #last?: { catalog: Catalog; policy: EffectivePolicy };

  constructor(
    private readonly input: PolicyInput,
    private readonly ownersCatalog: CatalogKeeper,
  ) {}

  async current(): Promise<EffectivePolicy> {
    const catalog = await this.ownersCatalog.current();
    if (this.#last?.catalog === catalog) return this.#last.policy;
    const fresh = effectivePolicy({ ...this.input, sensitive: sensitiveColumns(catalog) });
    const policy = fresh.key === this.#last?.policy.key ? this.#last.policy : fresh;
    this.#last = { catalog, policy };
    return policy;
  }

  async screen(names: readonly string[]): Promise<void> {
    const { tables } = await this.ownersCatalog.current();
    const named = new Set(names);
    const wanted = new Set(
      tables.flatMap(({ name, reads }) => (named.has(name) ? (reads ?? name) : [])),
    );
    // A view of the database's own could be reading any table.
    const readsAnything = tables.some(
      (one) => wanted.has(one.name) && one.kind === 'view' && !one.reads,
    );
    const needed = tables.filter(
      ({ name, kind, reads }) =>
        !reads && (wanted.has(name) || (readsAnything && kind === 'table')),
    );
    const profiled = await this.ownersCatalog.profiled(needed.map(({ name }) => name));
    const missed = profiled.tables.some(
      ({ name, reads, sample }) => wanted.has(name) && !reads && !sample,
    );
    if (missed) throw screeningProblem('table_unscreened');
  }
}
