import type { Value } from '@/lib/values';
import { areClose, type Cell, roughValue, toCell } from './cells';

export interface Table {
  columns: string[];
  rows: Value[][];
}

export interface Column {
  cells: Cell[];
  /** Cells that are the same have one code. Cells with one code are only nearly always the same. */
  codes: number[];
}

const cellsByColumn = ({ columns, rows }: Table) =>
  columns.map((_, column) => rows.map((row) => toCell(row[column] ?? null)));

/** Numbers that lie close share a code, so that closeness can be looked up and not searched for. */
function codeBook(cells: Cell[]): Map<ReturnType<typeof roughValue>, number> {
  const values = [...new Set(cells.map(roughValue))];
  const book = new Map(values.map((value, code) => [value, code]));
  const numbers = values.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  for (const [index, number] of numbers.entries()) {
    const previous = numbers[index - 1];
    if (previous !== undefined && areClose(previous, number)) {
      book.set(number, book.get(previous) ?? 0);
    }
  }
  return book;
}

/** The columns of two tables, in one code. */
export function encode(expected: Table, actual: Table): { wanted: Column[]; given: Column[] } {
  const [wanted, given] = [cellsByColumn(expected), cellsByColumn(actual)];
  const book = codeBook([...wanted, ...given].flat());
  const coded = (cells: Cell[]) => ({
    cells,
    codes: cells.map((cell) => book.get(roughValue(cell)) ?? 0),
  });
  return { wanted: wanted.map(coded), given: given.map(coded) };
}
