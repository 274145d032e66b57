import type { Database } from 'better-sqlite3';
import { isProblem, messageOf } from '@/lib/problem';
import type { Value } from '@/lib/values';
import type { QueryResult } from '@/server/engines/engine';
import type { FileQuery } from '@/server/engines/file-engine';
import { engineProblem } from '@/server/engines/problems';
import { RowCollector } from '@/server/engines/row-collector';
import { sqliteFiles } from './connections';
import { columnTypeOf, toValue } from './values';

function read(database: Database, { file, sql, maxRows }: FileQuery): QueryResult {
  const statement = database.prepare<[], unknown[]>(sql).safeIntegers().raw();
  // A write with RETURNING gives rows too.
  if (!statement.readonly) throw engineProblem('not_a_query');
  const collector = new RowCollector(maxRows);
  // A column's type is known only once all its cells are, so they are converted afterwards.
  for (const row of statement.iterate()) if (!collector.add(row as Value[])) break;
  const { rows, truncated } = collector;
  const columns = statement.columns().map(({ name, type: declared }, index) => {
    const type = columnTypeOf(
      declared,
      rows.map((row) => row[index]),
    );
    for (const row of rows) row[index] = toValue(row[index], type, file.timeZone);
    return { name, type };
  });
  return { columns, rows, truncated };
}

export function query(request: FileQuery): Promise<QueryResult> {
  return sqliteFiles.use(request.file, (database) => {
    try {
      return read(database, request);
    } catch (error) {
      throw isProblem(error) ? error : engineProblem('query_failed', { reason: messageOf(error) });
    }
  });
}
