import { quoteText } from '@/lib/sql/quote';
import { checkColumnCount } from '@/server/intake/limits';
import { DistinctNames } from '@/server/intake/names';
import type { Workbench } from '@/server/intake/workbench';
import type { Shape } from './json-shape';

const itemOf = (shape?: Shape) => (Array.isArray(shape) ? shape[0] : undefined);

export const SPLIT_MEMBERS = ['columns', 'data', 'index'];

/**
 * SQL for the records of `{"columns": […], "data": [[…]]}`, if the document is one and every row
 * fits its names. An `index` that does more than count the rows becomes the first column.
 */
export async function splitRecords(bench: Workbench, name: string, shape: Shape, source: string) {
  if (!(shape instanceof Map) || !Array.isArray(itemOf(shape.get('data')))) return undefined;
  const label = itemOf(shape.get('columns'));
  if (!label || label instanceof Map) return undefined;
  const [[columns, fits, hasIndex] = ['[]', false, false]] = await bench.all<
    [string, boolean, boolean]
  >(`SELECT json ->> 'columns',
      list_distinct(json_array_length(json, '$.data[*]')) = [json_array_length(json, 'columns')],
      json_array_length(json, 'index') = json_array_length(json, 'data')
        AND (json ->> '$.index[*]') <> range(json_array_length(json, 'data')::BIGINT)::VARCHAR[]
    FROM ${source}`);
  if (!fits) return undefined;

  // A column under several levels of header has a list for its name.
  const labels: unknown[] = JSON.parse(columns);
  const headers = labels.map((levels, at) => [levels].flat().join(' ') || `column_${at + 1}`);
  checkColumnCount(name, headers.length);
  const names = new DistinctNames(headers);
  const fields = headers.map((header, at) => `${quoteText(names.claim(header))}, cells[${at + 1}]`);
  if (hasIndex) fields.unshift(`${quoteText(names.claim('index'))}, label`);
  return `SELECT json_object(${fields.join(', ')}) AS json
    FROM (SELECT json_extract(record, '$[*]') AS cells, label FROM (
      SELECT unnest(json -> '$.data[*]') AS record,
        ${hasIndex ? "unnest(json -> '$.index[*]')" : 'NULL'} AS label
      FROM ${source}))`;
}
