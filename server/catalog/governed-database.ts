import type { DialectName, TableSchema } from '@/lib/catalog/types';
import type { Engine, QueryResult } from '@/server/engines/engine';
import { type GateScope, govern } from '@/server/gate/govern';
import type { GovernedQuery, QueryLimits } from '@/server/gate/governed-query';
import { SchemaCache } from './schema-cache';

const SCHEMA_MAX_AGE_MS = 60_000;
const SCHEMA_RECHECK_MS = 1_000;

/** An engine behind the gate. Askbook's own samples and probes come this way too. */
export class GovernedDatabase {
  readonly dialect: DialectName;
  /** A server's data and schema can change at any time. A stored file's cannot. */
  readonly live: boolean;
  readonly #schema: SchemaCache;
  #scope?: GateScope;

  constructor(private readonly engine: Engine) {
    this.dialect = engine.dialect;
    this.live = engine.dialect !== 'duckdb' && engine.dialect !== 'sqlite';
    this.#schema = new SchemaCache(engine);
  }

  tables(): Promise<TableSchema[]> {
    return this.#schema.tables(this.live ? SCHEMA_MAX_AGE_MS : Infinity);
  }

  /** Reads the schema again after a failure that a change to it could explain. */
  async schemaChanged(): Promise<boolean> {
    if (!this.live) return false;
    const before = await this.tables();
    return before !== (await this.#schema.tables(SCHEMA_RECHECK_MS));
  }

  async govern(sql: string, limits: QueryLimits): Promise<GovernedQuery> {
    const tables = await this.tables();
    if (this.#scope?.tables !== tables) this.#scope = { dialect: this.dialect, tables };
    return govern(sql, this.#scope, limits);
  }

  run(query: GovernedQuery, signal?: AbortSignal): Promise<QueryResult> {
    return this.engine.run(query, signal);
  }

  async query(sql: string, limits: QueryLimits, signal?: AbortSignal): Promise<QueryResult> {
    return this.run(await this.govern(sql, limits), signal);
  }
}
