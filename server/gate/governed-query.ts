declare const governed: unique symbol;

export interface QueryLimits {
  /** The engine stops reading here, and reports whether more rows followed. */
  maxRows: number;
  timeoutMs: number;
}

/** SQL that passed the gate, and the only thing an engine runs. Only `govern` can make one. */
export interface GovernedQuery extends QueryLimits {
  readonly [governed]: true;
  /** One statement with no comments and no closing semicolon. */
  readonly sql: string;
  /** The catalog names of the tables that it reads. */
  readonly tables: readonly string[];
}
