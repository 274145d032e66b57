declare const governed: unique symbol;

export interface QueryLimits {
  /** The engine stops reading here, and reports whether more rows followed. */
  maxRows: number;
  timeoutMs: number;
}

/** Starts every name that the gate makes up. No query under a policy may use it. */
export const RESERVED = '_askbook';

/** What the engine must confirm before a query runs. */
export interface Guard {
  /** The tables, and their aliases, that the query reads as they are. In lower case. */
  readonly open: readonly string[];
  /** The tables that it reads through a replacement, under the reserved alias. In lower case. */
  readonly swapped: readonly string[];
  /** It reads a view of the database's own, so a plan names tables that the query does not. */
  readonly readsNativeView: boolean;
  /** The subqueries that hold a row filter or a view. Each must be valid on its own. */
  readonly authored: readonly string[];
}

/** SQL that passed the gate, and the only thing an engine runs. Only `govern` can make one. */
export interface GovernedQuery extends QueryLimits {
  readonly [governed]: true;
  /** One statement with no comments and no closing semicolon. It may spell out the policy. */
  readonly sql: string;
  /** The same before policies and views were written in: the text to show, or to govern again. */
  readonly source: string;
  /** The catalog names of the tables and views that it names. */
  readonly tables: readonly string[];
  /** Present under a role. Engines honour it by running the query through `runGuarded`. */
  readonly guard?: Guard;
}
