import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import Database from 'better-sqlite3';
import { describe } from 'vitest';
import { DIALECT_NAMES, type DialectName } from '@/lib/catalog/types';
import type { Connection } from '@/lib/connection';
import type { Engine } from '@/server/engines/engine';
import { type FileDialect, openFileEngine } from '@/server/engines/file-engine';
import { openServerEngine } from '@/server/engines/server-engine';
import type { GovernedQuery, QueryLimits } from '@/server/gate/governed-query';
import { WorkerPool } from '@/server/workers/pool';
import { administer, createSchema, type ServerDialect, urlVariable } from './servers';
import { loadingStatements, type TestTables } from './tables';

export interface TestDatabase {
  engine: Engine;
  /** For a server. It exposes only `schema`, which this database has to itself. */
  connection?: Connection;
  schema: string;
  /** For DuckDB and SQLite. */
  path?: string;
  /** Closes the engine and deletes the data. */
  close(): Promise<void>;
}

interface LoadOptions {
  timeZone?: string;
  /** In the engine's own SQL, run after the tables are filled. */
  statements?: string[];
}

const isFile = (dialect: DialectName) => dialect === 'duckdb' || dialect === 'sqlite';

/** SQL as if the gate had passed it. */
export const ungoverned = (sql: string, limits: Partial<QueryLimits> = {}) =>
  ({ sql, tables: [], maxRows: 1_000, timeoutMs: 30_000, ...limits }) as unknown as GovernedQuery;

/** One suite for each engine. A server with no URL is skipped with a warning, except in CI. */
export function describeEngines<Dialect extends DialectName = DialectName>(
  title: string,
  suite: (dialect: Dialect) => void,
  dialects: readonly Dialect[] = DIALECT_NAMES as readonly DialectName[] as Dialect[],
): void {
  for (const dialect of dialects) {
    const name = `${title} on ${dialect}`;
    const skipped = !isFile(dialect) && !process.env[urlVariable(dialect)] && !process.env.CI;
    // Vitest drops what a file logs when all its tests are skipped.
    if (skipped) process.stderr.write(`SKIPPED ${name}. Run: eval "$(.ci/servers start)"\n`);
    describe.skipIf(skipped)(name, () => suite(dialect));
  }
}

async function loadFile(dialect: FileDialect, script: string, timeZone: string) {
  const folder = mkdtempSync(join(tmpdir(), 'askbook-engine-'));
  const path = join(folder, `data.${dialect}`);
  if (dialect === 'sqlite') new Database(path).exec(`VACUUM; ${script}`).close();
  else {
    const instance = await DuckDBInstance.create(path);
    const connection = await instance.connect();
    await connection.run(`${script}; CHECKPOINT`);
    connection.closeSync();
    instance.closeSync();
  }
  const workers = new WorkerPool();
  const close = async () => {
    await workers.close();
    rmSync(folder, { recursive: true });
  };
  const engine = openFileEngine(dialect, { path, timeZone }, workers);
  return { engine, path, schema: 'main', close };
}

async function loadServer(dialect: ServerDialect, statements: string[], timeZone: string) {
  const { name, connection, drop } = await createSchema(dialect);
  await administer(connection, ...statements);
  const engine = await openServerEngine(connection, { timeZone });
  const close = async () => {
    await engine.close();
    await drop();
  };
  return { engine, connection, schema: name, close };
}

/** Loads the tables into a new database of any engine. */
export function loadDatabase(
  dialect: DialectName,
  tables: TestTables,
  { timeZone = 'UTC', statements = [] }: LoadOptions = {},
): Promise<TestDatabase> {
  const all = [...loadingStatements(dialect, tables), ...statements];
  return isFile(dialect)
    ? loadFile(dialect, all.join(';\n'), timeZone)
    : loadServer(dialect, all, timeZone);
}
