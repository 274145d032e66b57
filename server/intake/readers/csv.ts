import { loadTextTable } from '@/server/intake/columns/load';
import type { TextTable } from '@/server/intake/columns/text-table';
import { type Grid, layoutOf, sieveGrid } from '@/server/intake/layout/grid';
import { HEAD_ROWS, isEmpty, type Row } from '@/server/intake/layout/rows';
import type { LoadedTable, Target } from '@/server/intake/source';
import type { Workbench } from '@/server/intake/workbench';
import { directTable, isIrregularCsv } from './csv-direct';
import { NO_SEPARATOR } from './csv-file';
import { type CsvFile, csvRows } from './csv-rows';

/** Below this, sieving every row costs no more than setting up the direct route. */
const MIN_DIRECT_BYTES = 2 ** 17;

async function readHead(file: CsvFile): Promise<Row[]> {
  const head: Row[] = [];
  let filled = 0;
  for await (const batch of csvRows(file)) {
    for (const row of batch) {
      const isFilled = !isEmpty(row);
      // One empty row stands for a whole run of them.
      if (isFilled || !isEmpty(head.at(-1) ?? row)) head.push(row);
      if (isFilled && ++filled === HEAD_ROWS) return head;
    }
  }
  return head;
}

export async function loadCsv(
  bench: Workbench,
  file: CsvFile,
  target: Target,
): Promise<LoadedTable> {
  const grid: Grid = {
    fileName: file.name,
    head: await readHead(file),
    batches: () => csvRows(file),
  };
  const layout = layoutOf(grid, target);
  // Where the comma is the decimal mark, spreadsheets separate cells with something else.
  const decimalMark = [',', NO_SEPARATOR].includes(file.separator) ? '.' : undefined;
  const load = (table: TextTable) => loadTextTable(bench, { ...table, decimalMark }, target);

  if (file.size >= MIN_DIRECT_BYTES && grid.head.length >= HEAD_ROWS) {
    try {
      const table = await directTable(bench, file, grid, layout, target);
      if (table) return await load(table);
    } catch (error) {
      if (!isIrregularCsv(error)) throw error;
    }
  }
  return load(await sieveGrid(bench, grid, layout, target));
}
