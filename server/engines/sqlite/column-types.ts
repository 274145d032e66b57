import type { Database } from 'better-sqlite3';
import type { ColumnSchema } from '@/lib/catalog/types';
import { quoteName } from '@/lib/sql/quote';
import { isNumeric, isTemporal } from '@/lib/values';
import { isMissing, isMissingSql } from '@/server/intake/columns/cells';
import { columnTypeOf, isInstant } from './values';

const SAMPLE_ROWS = 500;
const [MARKER, MISFIT] = [1, 2];

type Declared = { name: string; type: string };

const isMarker = (cell: unknown) => typeof cell === 'string' && (!cell || isMissing(cell));

function fromSample({ name, type: declared }: Declared, cells: unknown[]): ColumnSchema {
  const unmarked = columnTypeOf(
    declared,
    cells.filter((cell) => !isMarker(cell)),
  );
  const type = unmarked === 'boolean' ? columnTypeOf(declared, cells) : unmarked;
  const holdsInstants = type === 'timestamp' && cells.some(isInstant);
  return { name, type, nativeType: holdsInstants ? 'TIMESTAMP WITH TIME ZONE' : declared };
}

/** SQL for the worst that a column holds beside values of its type. Text sorts after any number. */
function worstCellSql({ name, type }: ColumnSchema): string {
  const cell = quoteName(name);
  const isOdd = isNumeric(type) ? `${cell} >= ''` : `${cell} NOT GLOB '????-??-??*'`;
  const grade = `iif(${cell} = '' OR ${isMissingSql(cell)}, ${MARKER}, ${MISFIT})`;
  return `max(${grade}) FILTER (WHERE ${isOdd})`;
}

/**
 * Any cell may hold text, which SQLite averages as zero and ranks above every number. So the types
 * that the first rows suggest are checked against all the others.
 */
export function typedColumns(
  database: Database,
  table: { name: string; type: 'table' | 'view' },
  declared: Declared[],
): ColumnSchema[] {
  const read = (what: string, limit: number) =>
    database
      .prepare<[], unknown[]>(`SELECT ${what} FROM ${quoteName(table.name)} LIMIT ${limit}`)
      .safeIntegers()
      .raw()
      .all();
  // Reading even the first rows of a view can mean computing all of it.
  const sample = read('*', table.type === 'view' ? 0 : SAMPLE_ROWS);
  const columns = declared.map((column, at) =>
    fromSample(
      column,
      sample.map((row) => row[at]),
    ),
  );
  const checked = columns.filter(({ type }) => isNumeric(type) || isTemporal(type));
  if (sample.length === 0 || checked.length === 0) return columns;

  const [worst = []] = read(checked.map(worstCellSql).join(', '), 1);
  return columns.map((column) => {
    const found = Number(worst[checked.indexOf(column)]);
    if (found === MISFIT) return { ...column, type: 'text' };
    return found === MARKER ? { ...column, marksMissing: true } : column;
  });
}
