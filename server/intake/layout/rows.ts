import { isMissing } from '@/server/intake/columns/cells';
import { parseDate } from '@/server/intake/columns/date-text';
import { isNumber } from '@/server/intake/columns/number-text';

/** A line of a text file or a row of a sheet, before anything is known about it. */
export interface Row {
  /** Where the user would find it, from 1. */
  number: number;
  cells: string[];
  /** One of its cells is merged across several columns. */
  spans?: boolean;
}

/** How many rows at the top of a table are looked at to tell its layout. */
export const HEAD_ROWS = 300;

export const cellAt = ({ cells }: Row, column: number) => cells[column]?.trim() ?? '';
export const filledCells = ({ cells }: Row) => cells.map((cell) => cell.trim()).filter(Boolean);
export const isEmpty = ({ cells }: Row) => cells.every((cell) => cell.trim() === '');
export const firstFilled = ({ cells }: Row) => cells.findIndex((cell) => cell.trim() !== '');
export const widthOf = (rows: Row[]) => Math.max(0, ...rows.map(({ cells }) => cells.length));
export const quoteRow = (row: Row) => filledCells(row).join(', ');

export type CellKind = 'number' | 'date' | 'word';

export function cellKind(text: string): CellKind | undefined {
  if (text === '' || isMissing(text)) return undefined;
  if (!/[-–\d]/.test(text)) return 'word';
  if (isNumber(text)) return 'number';
  return parseDate(text) ? 'date' : 'word';
}

/** What most cells of each column are, or nothing for a column with no values. */
export function columnKinds(rows: Row[], width: number): (CellKind | undefined)[] {
  return Array.from({ length: width }, (_, column) => {
    const kinds = rows.flatMap((row) => cellKind(cellAt(row, column)) ?? []);
    if (kinds.length === 0) return undefined;
    const isUsual = (kind: CellKind) => kinds.filter((k) => k === kind).length * 2 > kinds.length;
    return (['number', 'date'] as const).find(isUsual) ?? 'word';
  });
}

/** The commonest number, or the largest of those that tie. */
export function modeOf(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
