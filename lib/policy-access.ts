import type { TableSchema } from '@/lib/catalog/types';
import type { EffectivePolicy, TableRule } from './policy';

/** What is left of a table under a policy. */
export interface Access {
  rows?: string;
  hidden: ReadonlySet<string>;
  /** A hidden column is masked too, for the views that read it. */
  masked: ReadonlySet<string>;
}

/** Why a table cannot be read safely, and so is not read at all. */
export type Misfit =
  | { reason: 'unknown_table' | 'untrusted_view'; table: string }
  | { reason: 'unknown_column'; table: string; column: string };

export const isMisfit = (access: Access | Misfit): access is Misfit => 'reason' in access;

const namesRestrictions = ({ rows, hide, mask }: TableRule) =>
  rows !== undefined || hide.length + mask.length > 0;

/** A policy laid over a schema. The gate and the catalog both ask it, so they cannot disagree. */
export class PolicyAccess {
  /** The database's tables and the semantic views. A view not yet described has no columns. */
  readonly tables: Map<string, TableSchema>;
  readonly #rules: Map<string, TableRule>;
  readonly #views: Map<string, string>;
  readonly #restrictsData: boolean;
  readonly #orphan?: TableRule;

  constructor(
    tables: TableSchema[],
    private readonly policy: EffectivePolicy,
  ) {
    this.#rules = new Map(policy.rules.map((rule) => [rule.table, rule]));
    this.#views = new Map(policy.views);
    const current = tables.filter(({ name, reads }) => this.#views.has(name) === Boolean(reads));
    this.tables = new Map(current.map((table) => [table.name, table]));
    for (const [name] of policy.views)
      if (!this.tables.has(name)) this.tables.set(name, bareView(name));
    this.#restrictsData = policy.rules.some(
      (rule) => namesRestrictions(rule) || rule.sensitive.length > 0,
    );
    this.#orphan = policy.rules.find(
      (rule) => namesRestrictions(rule) && !this.tables.has(rule.table),
    );
  }

  sqlOf(view: string): string | undefined {
    return this.#views.get(view);
  }

  isGranted(table: string): boolean {
    return this.#rules.get(table)?.granted ?? this.policy.allTables;
  }

  /** A view's `unmask` also lifts the default masks of the tables inside it. */
  liftedBy(view: string): string[] {
    return this.#rules.get(view)?.unmask ?? [];
  }

  accessTo(table: TableSchema, lifted: string[] = []): Access | Misfit {
    const own = this.#ownAccess(table, lifted);
    if (isMisfit(own) || !table.reads) return own;
    // The values are masked inside the view. This carries the marks out to columns of one name.
    const hidden = new Set(own.hidden);
    const masked = new Set(own.masked);
    for (const name of table.reads) {
      const base = this.tables.get(name);
      const inner = base && this.#ownAccess(base, [...lifted, ...this.liftedBy(table.name)]);
      if (!inner) return { reason: 'unknown_table', table: name };
      if (isMisfit(inner)) return inner;
      for (const column of table.columns) {
        if (inner.hidden.has(column.name)) hidden.add(column.name);
        if (inner.masked.has(column.name)) masked.add(column.name);
      }
    }
    return { rows: own.rows, hidden, masked };
  }

  #ownAccess({ name: table, kind, columns }: TableSchema, lifted: string[]): Access | Misfit {
    const { rows, hide = [], mask = [], sensitive = [], trust } = this.#rules.get(table) ?? {};
    if (this.#views.has(table)) {
      // The table may live on under a new name, which the view would read with no filter.
      if (this.#orphan) return { reason: 'unknown_table', table: this.#orphan.table };
    } else if (kind === 'view' && this.#restrictsData && !trust) {
      return { reason: 'untrusted_view', table };
    }
    const names = new Set(columns.map(({ name }) => name));
    const column = [...hide, ...mask].find((name) => !names.has(name));
    if (column !== undefined) return { reason: 'unknown_column', table, column };
    const defaults = sensitive.filter((name) => names.has(name) && !lifted.includes(name));
    return { rows, hidden: new Set(hide), masked: new Set([...hide, ...mask, ...defaults]) };
  }
}

export const bareView = (name: string): TableSchema => ({
  name,
  path: [name],
  kind: 'view',
  columns: [],
  primaryKey: [],
  foreignKeys: [],
});

/** The schema as a user under this policy sees it. Include the views from `describeViews`. */
export function visibleTables(tables: TableSchema[], policy: EffectivePolicy): TableSchema[] {
  if (policy.unrestricted) return tables;
  const access = new PolicyAccess(tables, policy);
  const readable = new Map<string, [TableSchema, Access]>();
  for (const table of access.tables.values()) {
    const left = access.isGranted(table.name) && table.columns.length > 0 && access.accessTo(table);
    if (left && !isMisfit(left)) readable.set(table.name, [table, left]);
  }
  const shows = (table: string, columns: string[]) => {
    const masked = readable.get(table)?.[1].masked;
    return masked !== undefined && !columns.some((name) => masked.has(name));
  };
  return [...readable.values()].map(([{ reads, ...table }, { rows, hidden, masked }]) => ({
    ...table,
    // It would count the rows that the filter removes.
    rowEstimate: rows === undefined ? table.rowEstimate : undefined,
    columns: table.columns
      .filter(({ name }) => !hidden.has(name))
      .map((column) => (masked.has(column.name) ? { ...column, masked: true } : column)),
    primaryKey: shows(table.name, table.primaryKey) ? table.primaryKey : [],
    foreignKeys: table.foreignKeys.filter(
      (key) => shows(table.name, key.columns) && shows(key.table, key.references),
    ),
  }));
}
