import { keyOf } from './names';
import { isSymbol, isWord, type Token } from './tokens';
import {
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  type ParsedSql,
  tokenIndexOf,
  unwrap,
} from './tree';

/** A name in a `FROM` clause. Positions are indexes of tokens. */
export interface TableReference {
  path: Token[];
  first: number;
  last: number;
  alias?: number;
  /** Where its name is defined, when it means a CTE and not a table. */
  cte?: number;
}

/** What a query reads, with every name resolved through the CTEs in scope. */
export interface References {
  tables: TableReference[];
  tableFunctions: string[];
  /** Where each CTE is named. */
  ctes: number[];
  /** Where a CTE or an alias is named, so that `t(a, b)` is not taken for a call. */
  definitions: Set<number>;
  /** The names of the types in casts that are not built in. */
  customTypes: string[];
  /** How often each kind of node, or of field that holds one, is in the tree. */
  kinds: Map<string, number>;
  /** Kinds of node that stand where a table should, and that this analysis cannot follow. */
  opaque: string[];
}

/** The CTEs in scope, innermost first. */
interface Scope {
  key: string;
  definition: number;
  outer?: Scope;
}

const QUERIES = new Set(['select', 'union', 'intersect', 'except', 'values', 'pivot']);
const WRAPPERS = new Set(['alias', 'paren', 'lateral', 'unpivot', 'table_sample', 'subquery']);
const LEAVES = new Set(['span', 'literal']);

export const isQuery = (kind: string) => QUERIES.has(kind);

/** `f(x) AS t(a integer)` comes as a pair of the call and its alias. */
const isTypedCall = (kind: string, { expressions }: Fields) =>
  kind === 'tuple' &&
  listOf(expressions).length === 2 &&
  unwrap(listOf(expressions)[1])[0] === 'table_alias';

class Resolver {
  readonly found: References = {
    tables: [],
    tableFunctions: [],
    ctes: [],
    definitions: new Set(),
    customTypes: [],
    kinds: new Map(),
    opaque: [],
  };

  /** A stack and not recursion: a sum of a thousand terms is a tree of that depth. */
  private readonly pending: [Fields, Scope | undefined][] = [];

  constructor(private readonly parsed: ParsedSql) {
    this.later(parsed.tree, undefined);
    for (let next = this.pending.pop(); next; next = this.pending.pop()) this.visit(...next);
    this.found.tables.sort((a, b) => a.first - b.first);
  }

  private later(value: unknown, scope: Scope | undefined) {
    if (isFields(value)) this.pending.push([value, scope]);
  }

  private visit(node: Fields, outer: Scope | undefined) {
    if (Array.isArray(node)) {
      for (const item of node) this.later(item, outer);
      return;
    }
    if (node.data_type === 'custom') this.found.customTypes.push(String(node.name));
    const scope = isFields(node.with) ? this.enterWith(node.with, outer) : outer;
    for (const kind in node) {
      const fields = node[kind];
      if (!isFields(fields) || LEAVES.has(kind) || kind === 'with') continue;
      if (Array.isArray(fields) && fields.length === 0) continue;
      this.found.kinds.set(kind, (this.found.kinds.get(kind) ?? 0) + 1);
      if (kind === 'table' && isFields(fields.name)) this.addTable(fields, scope);
      else if (kind === 'alias') this.define(fields);
      else if (kind === 'pivot') this.pivotSource(fields.this, scope);
      else if (kind === 'from') for (const item of listOf(fields.expressions)) this.source(item);
      else if (kind === 'joins')
        for (const join of listOf(fields)) this.source(fieldsOf(join).this);
      this.later(fields, scope);
    }
  }

  private define(identifier: unknown): number | undefined {
    const index = tokenIndexOf(this.parsed, identifier);
    if (index !== undefined) this.found.definitions.add(index);
    return index;
  }

  /** Queues each CTE's body with the names that its engine lets it see. */
  private enterWith(clause: Fields, outer: Scope | undefined): Scope | undefined {
    const { dialect, tokens } = this.parsed;
    let all = outer;
    const ctes = listOf(clause.ctes)
      .map(fieldsOf)
      .map((cte) => {
        const before = all;
        const definition = this.define(cte.alias);
        const name = tokens[definition ?? -1];
        if (definition === undefined || !name) this.found.opaque.push('with');
        else {
          this.found.ctes.push(definition);
          all = { key: keyOf(name, dialect), definition, outer: all };
        }
        return { body: cte.this, before, withItself: all };
      });
    const seesAll = dialect === 'sqlite' || (dialect === 'postgres' && clause.recursive);
    for (const { body, before, withItself } of ctes) {
      const [kind, fields] = unwrap(body);
      if (!isQuery(kind) && !WRAPPERS.has(kind)) this.found.opaque.push(kind);
      if (seesAll) this.later(body, all);
      else if (!clause.recursive) this.later(body, before);
      else if (dialect !== 'duckdb') this.later(body, withItself);
      else if (kind !== 'union') this.later(body, before);
      else {
        // In DuckDB only the last branch recurs. In the others, the name still means the table.
        const { right, with: inner, ...rest } = fields;
        this.later(rest, isFields(inner) ? this.enterWith(inner, before) : before);
        this.later(right, withItself);
      }
    }
    this.later(clause.search, all);
    return all;
  }

  private addTable(table: Fields, scope: Scope | undefined) {
    const { dialect, tokens } = this.parsed;
    const last = tokenIndexOf(this.parsed, table.name);
    const name = tokens[last ?? -1];
    if (last === undefined || !name || isSymbol(tokens[last + 1], '.')) {
      this.found.opaque.push('table');
      return;
    }
    if (dialect === 'mysql' && isWord(name, 'dual')) return;
    let first = last;
    while (first >= 2 && isSymbol(tokens[first - 1], '.')) first -= 2;
    const path = tokens.slice(first, last + 1).filter((_, index) => index % 2 === 0);
    const key = keyOf(name, dialect);
    let cte = first === last ? scope : undefined;
    while (cte && cte.key !== key) cte = cte.outer;
    this.found.tables.push({
      path,
      first,
      last,
      alias: tokenIndexOf(this.parsed, table.alias),
      cte: cte?.definition,
    });
  }

  /** The parser reads the table of `PIVOT orders ON ...` as a column. */
  private pivotSource(item: unknown, scope: Scope | undefined) {
    const [kind, fields] = unwrap(item);
    if (kind === 'column') this.addTable(fields, scope);
    else this.source(item);
  }

  /** Classifies one item of a `FROM` clause. Its tables are collected by the general walk. */
  private source(item: unknown) {
    const [kind, fields] = unwrap(item);
    if (kind === 'table' || isQuery(kind)) return;
    if (WRAPPERS.has(kind)) this.source(fields.this);
    else if (kind === 'joined_table') this.source(fields.left);
    else if (kind === 'function') this.found.tableFunctions.push(String(fields.name).toLowerCase());
    else if (kind === 'unnest') this.found.tableFunctions.push(kind);
    else if (kind === 'j_s_o_n_table') this.found.tableFunctions.push('json_table');
    else if (isTypedCall(kind, fields)) this.source(listOf(fields.expressions)[0]);
    else this.found.opaque.push(kind);
  }
}

export const referencesOf = (parsed: ParsedSql): References => new Resolver(parsed).found;
