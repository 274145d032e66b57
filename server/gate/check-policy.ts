import type { TableSchema } from '@/lib/catalog/types';
import { effectivePolicy, type PolicyInput, type Roles, type Views } from '@/lib/policy';
import { bareView } from '@/lib/policy-access';
import { isProblem, type Problem } from '@/lib/problem';
import { tableSql } from '@/lib/sql/dialects';
import type { Engine } from '@/server/engines/engine';
import { type GateScope, govern, rewriterOf } from './govern';
import { locate, policyProblem } from './policy-problems';
import { USER } from './rewriter';

const LIMITS = { maxRows: 500, timeoutMs: 30_000 };

type Database = Pick<Engine, 'dialect' | 'run'>;

async function problemOf(work: () => Promise<unknown>): Promise<Problem | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (isProblem(error)) return error;
    throw error;
  }
}

/** Builds a table's replacement and has the engine try it. Its errors come as they are. */
async function plan(database: Database, scope: GateScope, table: TableSchema, rows: number) {
  const { footprint } = (await rewriterOf(scope)).replacementOf(table, USER);
  const name = tableSql(scope.dialect, table);
  const query = await govern(`SELECT * FROM ${name} LIMIT ${rows}`, scope, LIMITS);
  const { columns } = await database.run({ ...query, guard: undefined });
  return { columns, footprint };
}

async function describeView(database: Database, scope: GateScope, name: string) {
  const view = bareView(name);
  const isTaken = scope.tables.some((table) => table.name.toLowerCase() === name.toLowerCase());
  if (isTaken) throw policyProblem('view_name_taken');
  // SQLite knows the type of a computed column only from its values.
  const { columns, footprint } = await plan(
    database,
    scope,
    view,
    scope.dialect === 'sqlite' ? LIMITS.maxRows : 0,
  );
  const repeated = columns.find(
    (column, index) => columns.findIndex((other) => other.name === column.name) < index,
  );
  if (repeated) throw policyProblem('view_repeats_column', { column: repeated.name });
  return {
    ...view,
    reads: [...footprint.tables].map((table) => table.name).filter((table) => table !== name),
    columns: columns.map((column) => ({ ...column, nativeType: column.type })),
  };
}

/** The semantic views as tables, to list after the database's own. A broken one is left out. */
export async function describeViews(views: Views, database: Database, tables: TableSchema[]) {
  const scope = {
    dialect: database.dialect,
    tables,
    policy: effectivePolicy({ role: 'unrestricted', views }),
  };
  const described: TableSchema[] = [];
  const problems: Problem[] = [];
  for (const view of Object.keys(views)) {
    const problem = await problemOf(async () =>
      described.push(await describeView(database, scope, view)),
    );
    if (problem) problems.push(locate(problem, { view }));
  }
  return { views: described, problems };
}

async function checkGrant(database: Database, scope: GateScope, name: string) {
  const rewriter = await rewriterOf(scope);
  const { access } = rewriter;
  const table = access.tables.get(name);
  if (!table) throw policyProblem('policy_unknown_table', { table: name });
  const inside = (table.reads ?? []).flatMap((base) => access.tables.get(base) ?? []);
  const columns = [table, ...inside].flatMap(({ columns }) => columns.map((column) => column.name));
  const column = access.liftedBy(name).find((lifted) => !columns.includes(lifted));
  if (column !== undefined) throw policyProblem('policy_unknown_column', { table: name, column });
  if (rewriter.replacementOf(table, USER).authored) await plan(database, scope, table, 0);
}

export interface PolicyDraft extends Pick<PolicyInput, 'sensitive'> {
  roles?: Roles;
  views?: Views;
}

/** Everything wrong with a policy that is about to be saved. `tables` are the database's own. */
export async function checkPolicy(
  { roles = {}, views = {}, sensitive }: PolicyDraft,
  database: Database,
  tables: TableSchema[],
): Promise<Problem[]> {
  const { views: described, problems } = await describeViews(views, database, tables);
  if (problems.length > 0) return problems;
  for (const [role, entry] of Object.entries(roles)) {
    const policy = effectivePolicy({ role: entry, views, sensitive });
    const scope = { dialect: database.dialect, tables: [...tables, ...described], policy };
    for (const table of entry.tables === 'all' ? [] : Object.keys(entry.tables)) {
      const problem = await problemOf(() => checkGrant(database, scope, table));
      if (problem) problems.push(locate(problem, { role, table }));
    }
  }
  return problems;
}
