import { quoteText } from '@/lib/sql/quote';
import { loadTextTable } from '@/server/intake/columns/load';
import { cellName, type TextTable } from '@/server/intake/columns/text-table';
import { scratchCells } from '@/server/intake/delimited/screened-cells';
import { gridOf, layoutOf, sieveGrid } from '@/server/intake/layout/grid';
import { HEAD_ROWS } from '@/server/intake/layout/rows';
import { checkColumnCount } from '@/server/intake/limits';
import { tidyName } from '@/server/intake/names';
import { fileProblem } from '@/server/intake/problems';
import { scratchFile } from '@/server/intake/scratch';
import type { Target } from '@/server/intake/source';
import type { Workbench } from '@/server/intake/workbench';
import { Fields, parseShape, type Shape } from './json-shape';

/** The record `json`, with numbers too long for a double in quotes, so that none is rounded. */
export const EXACT_JSON = String.raw`regexp_replace(json, '([^\\]":\s*)(-?[0-9][0-9.]{16,})([\s,}])', '\1"\2"\3', 'g')`;

type Cells = (string | null)[];
const filled = (cells: Cells) => cells.map((cell) => cell ?? '');

/** Every shape that a record has, those of the first records first. */
async function shapesOf(bench: Workbench, records: string): Promise<Shape[]> {
  const select = `json_structure(json) FROM ${records}`;
  const first = await bench.all<[string]>(`SELECT ${select} LIMIT ${HEAD_ROWS}`);
  const all = await bench.all<[string]>(`SELECT DISTINCT ${select} ORDER BY 1`);
  return [...new Set([...first, ...all].flat())].map(parseShape);
}

async function tableOfArrays(bench: Workbench, name: string, records: string, target: Target) {
  const arrays = await bench.all<[Cells]>(`SELECT json ->> '$[*]' FROM ${records}`);
  const rows = arrays.map(([cells], index) => ({ number: index + 1, cells: filled(cells) }));
  const grid = gridOf(name, rows);
  return sieveGrid(bench, grid, layoutOf(grid, target), target);
}

async function tableOfObjects(bench: Workbench, name: string, records: string, shapes: Shape[]) {
  const found = new Fields();
  for (const shape of shapes) {
    found.add(shape);
    checkColumnCount(name, found.size);
  }
  const fields = found.list();
  if (fields.length === 0) throw fileProblem('file_empty', { name });
  const pointers = fields.map(({ pointer }) => quoteText(pointer)).join(', ');
  const cells = fields.map((_, index) => `nullif(cells[${index + 1}], '') AS ${cellName(index)}`);
  const query = `SELECT ${cells.join(', ')}, NULL
    FROM (SELECT json_extract_string(${EXACT_JSON}, [${pointers}]) AS cells FROM ${records})`;
  const path = scratchFile(bench.scratch);
  await bench.run(
    String.raw`COPY (${query}) TO ${quoteText(path)} (FORMAT csv, HEADER false, NEW_LINE '\n')`,
  );
  return {
    columns: fields.map(({ header, storesNumbers }) => ({
      header: tidyName(header),
      storesNumbers,
    })),
    cells: scratchCells(path, fields.length),
    sample: (await bench.all<Cells>(`${query} LIMIT ${HEAD_ROWS}`)).map(filled),
    notes: [],
  };
}

/** `records` is a relation with a column `json`, from the file called `name`. */
export async function loadRecords(bench: Workbench, name: string, records: string, target: Target) {
  const shapes = await shapesOf(bench, records);
  const table: TextTable =
    shapes.length > 0 && shapes.every(Array.isArray)
      ? await tableOfArrays(bench, name, records, target)
      : await tableOfObjects(bench, name, records, shapes);
  return loadTextTable(bench, { ...table, decimalMark: '.' }, target);
}
