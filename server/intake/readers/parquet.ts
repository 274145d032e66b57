import { type DuckDBType, DuckDBTypeId } from '@duckdb/node-api';
import { isProblem, messageOf } from '@/lib/problem';
import { quoteName } from '@/lib/sql/quote';
import { DistinctNames } from '@/server/intake/names';
import { fileProblem } from '@/server/intake/problems';
import type { Reader, Target } from '@/server/intake/source';
import { isOutOfRoom, quotePath } from '@/server/intake/workbench';
import { copyTable } from './typed-table';

/** The paths to a column's values: the column itself, or each field of a structure. */
function fieldsOf(path: string[], type: DuckDBType): string[][] {
  if (type.typeId !== DuckDBTypeId.STRUCT) return [path];
  return type.entryNames.flatMap((name) => fieldsOf([...path, name], type.typeForEntry(name)));
}

export const read: Reader = async (file, bench) => {
  const rows = `read_parquet(${quotePath(file.path)}, hive_partitioning = false) AS source`;
  async function load({ table }: Target) {
    try {
      const empty = await bench.connection.run(`FROM ${rows} LIMIT 0`);
      const paths = empty
        .columnNames()
        .flatMap((name, at) => fieldsOf([name], empty.columnType(at)));
      const names = new DistinctNames();
      const columns = paths.map(
        (path) =>
          `source.${path.map(quoteName).join('.')} AS ${quoteName(names.claim(path.join('.')))}`,
      );
      return await copyTable(bench, file, `SELECT ${columns.join(', ')} FROM ${rows}`, table);
    } catch (error) {
      if (isProblem(error) || isOutOfRoom(error)) throw error;
      const code = /encrypted/i.test(messageOf(error)) ? 'file_locked' : 'file_damaged';
      throw fileProblem(code, { name: file.name, format: 'Parquet' });
    }
  }
  return [{ load }];
};
