import { columnTypeOf } from '@/server/engines/duckdb/values';
import { checkColumnCount } from '@/server/intake/limits';
import type { InputFile, LoadedTable } from '@/server/intake/source';
import type { Workbench } from '@/server/intake/workbench';

/** Stores the rows of a format that has types of its own, and so nothing to infer. */
export async function copyTable(
  bench: Workbench,
  file: InputFile,
  query: string,
  into: string,
): Promise<LoadedTable> {
  const columns = await bench.columnsOf(`(${query})`);
  checkColumnCount(file.name, columns.length);
  return {
    rows: await bench.create(into, query),
    columns: columns.map(({ name, type }) => ({ name, type: columnTypeOf(type) })),
    notes: [],
    questions: [],
  };
}
