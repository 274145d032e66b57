import { quoteText } from '@/lib/sql/quote';
import { EXACT_JSON } from './json-records';
import { pointerTo, type Shape } from './json-shape';

type Document = Map<string, Shape>;

const member = (name: string) => `(document -> ${quoteText(pointerTo([name]))})`;
const keysOf = (shape: Shape) => (shape instanceof Map ? [...shape.keys()] : []);
const isList = (shape?: Shape): shape is Shape[] => Array.isArray(shape);

/** `{"a": [1, 2], "b": [3, 4]}`, or with row numbers as keys: `{"a": {"0": 1, "1": 2}, …}`. */
function fromColumns(document: Document, cells: '$[*]' | '$.*'): string {
  const names = [...document.keys()];
  const columns = names.map((name, at) => `json_extract(${member(name)}, '${cells}') AS c${at}`);
  const fields = names.map((name, at) => `${quoteText(name)}, unnest(c${at})`);
  const lengths = names.map((_, at) => `len(c${at})`);
  return `SELECT json_object(${fields.join(', ')}) AS json FROM (SELECT ${columns.join(', ')} FROM whole)
    WHERE least(${lengths.join(', ')}) = greatest(${lengths.join(', ')})`;
}

/** `{"first": {"a": 1}, "second": {"a": 2}}`. */
function fromKeyedRecords(fields: string[]): string {
  let key = 'key';
  while (fields.includes(key)) key = `_${key}`;
  return `SELECT ('{"${key}":' || to_json(label) || ',' || (record::VARCHAR)[2:])::JSON AS json
    FROM (SELECT unnest(json_keys(document)) AS label, unnest(json_extract(document, '$.*')) AS record
      FROM whole)`;
}

function recordsSql(document: Document): string | undefined {
  const members = [...document.values()];
  const [first] = members;
  if (first === undefined || members.length < 2) return undefined;
  if (members.every(isList)) return fromColumns(document, '$[*]');
  const fields = keysOf(first);
  const signature = JSON.stringify(fields);
  if (fields.length === 0 || members.some((one) => JSON.stringify(keysOf(one)) !== signature)) {
    return undefined;
  }
  const numbersRows = fields.every((field) => /^\d+$/.test(field)) && fields.includes('0');
  return numbersRows ? fromColumns(document, '$.*') : fromKeyedRecords(fields);
}

/**
 * SQL for the records of a document that is a table although it holds no list of them. It gives no
 * rows when the document turns out not to be one.
 */
export function recordsInDocument(document: Shape, source: string): string | undefined {
  const records = document instanceof Map && recordsSql(document);
  if (!records) return undefined;
  return `WITH whole AS (SELECT ${EXACT_JSON}::JSON AS document FROM ${source}) ${records}`;
}
