import type { DialectName, TableSchema } from '@/lib/catalog/types';
import { groupBy } from '@/lib/collections';
import type { Token } from './tokens';

const lowerAscii = (text: string) => text.replace(/[A-Z]+/g, (run) => run.toLowerCase());

/** An identifier as written, without its quotes. */
export const spellingOf = (token: Token) => (token.kind === 'word' ? token.text : token.value);

/** Two names that the database stores are the same to the engine when their keys are equal. */
function storedKey(name: string, dialect: DialectName): string {
  if (dialect === 'postgres') return name;
  return dialect === 'trino' || dialect === 'mysql' ? name.toLowerCase() : lowerAscii(name);
}

/** The key of the name that an identifier refers to. Only PostgreSQL tells `"A"` from `A`. */
export function keyOf(token: Token, dialect: DialectName): string {
  const folds = dialect === 'postgres' && token.kind === 'word';
  return folds ? lowerAscii(token.text) : storedKey(spellingOf(token), dialect);
}

/** Finds tables by the identifiers that a query uses for them. */
export class TableIndex<Table extends Pick<TableSchema, 'path' | 'schema'>> {
  private readonly byPath: Map<string, { path: string[]; table: Table }[]>;

  constructor(
    tables: Table[],
    private readonly dialect: DialectName,
  ) {
    const entries = tables.flatMap((table) => {
      const { path, schema } = table;
      const paths = schema && path.length === 1 ? [path, [schema, ...path]] : [path];
      return paths.map((path) => ({ path, table }));
    });
    this.byPath = groupBy(entries, ({ path }) =>
      path.map((part) => storedKey(part, dialect)).join('\0'),
    );
  }

  find(path: Token[]): Table | undefined {
    const matches = this.byPath.get(path.map((part) => keyOf(part, this.dialect)).join('\0')) ?? [];
    // A MySQL server may hold both `Orders` and `orders`.
    const spelling = path.map(spellingOf).join('\0');
    return (matches.find((match) => match.path.join('\0') === spelling) ?? matches[0])?.table;
  }
}
