import type { CellObject, Range, WorkSheet } from '@e965/xlsx';
import type { ImportNote } from '@/lib/import';
import type { TextColumn } from '@/server/intake/columns/text-table';
import { firstFilled, type Row } from '@/server/intake/layout/rows';
import { checkColumnCount } from '@/server/intake/limits';
import { note } from '@/server/intake/notes';
import type { CellReader } from './sheet-cells';

interface Sheet {
  /** All of one width. A run of empty rows is one row. */
  rows: Row[];
  /** What each column's cells and formats say that their text does not. */
  traits: Omit<TextColumn, 'header'>[];
  notes: ImportNote[];
}

/** Returns whether anything was filled in. A title or note stays one cell, however wide. */
function fillMerges(rows: Map<number, Row>, merges: Range[], lastRow: number, width: number) {
  const leftEdge = [...rows.values()].reduce(
    (left, row) => Math.min(left, firstFilled(row)),
    width,
  );
  const filling = merges.filter(({ s: start, e: end }) => {
    const cells = rows.get(start.r)?.cells;
    const isBanner = start.c <= leftEdge && end.c > start.c && cells?.filter(Boolean).length === 1;
    return cells?.[start.c] && !isBanner;
  });
  for (const { s: start, e: end } of filling) {
    const value = rows.get(start.r)?.cells[start.c] ?? '';
    for (let index = start.r; index <= Math.min(end.r, lastRow); index++) {
      const row = rows.get(index);
      row?.cells.fill(value, start.c, end.c + 1);
      if (row && index === end.r && end.c > start.c) row.spans = true;
    }
  }
  return filling.length > 0;
}

export function readSheet(sheet: WorkSheet, reader: CellReader, fileName: string): Sheet {
  const data: (CellObject | undefined)[][] = sheet['!data'] ?? [];
  const filled = new Map<number, Row>();
  const units: Set<string>[] = [];
  const storesNumbers: boolean[] = [];
  let [width, lastRow, unsaved] = [0, 0, 0];
  // Both levels are sparse arrays, whose holes `forEach` skips.
  data.forEach((cells, index) => {
    const texts: string[] = [];
    cells.forEach((cell, column) => {
      if (cell?.f !== undefined && (cell.v === undefined || cell.t === 'z')) unsaved++;
      const text = cell ? reader.textOf(cell) : '';
      if (!cell || text === '') return;
      checkColumnCount(fileName, column + 1);
      while (texts.length < column) texts.push('');
      texts.push(text);
      if (cell.t !== 'n') return;
      const { shows, unit } = reader.formatOf(cell);
      if (shows === 'number' && !Number.isInteger(cell.v)) storesNumbers[column] = true;
      if (unit) units[column] = (units[column] ?? new Set()).add(unit);
    });
    if (texts.length === 0) return;
    filled.set(index, { number: index + 1, cells: texts });
    width = Math.max(width, texts.length);
    lastRow = index;
  });

  const rows: Row[] = [];
  for (const row of filled.values()) {
    while (row.cells.length < width) row.cells.push('');
    const previous = rows.at(-1)?.number ?? 0;
    if (row.number > previous + 1) rows.push({ number: row.number - 1, cells: [] });
    rows.push(row);
  }
  const merged = fillMerges(filled, sheet['!merges'] ?? [], lastRow, width);
  return {
    rows,
    traits: Array.from({ length: width }, (_, column) => ({
      storesNumbers: storesNumbers[column],
      unit: units[column]?.size === 1 ? [...units[column]][0] : undefined,
    })),
    notes: [
      ...(merged ? [note('merged_cells')] : []),
      ...(unsaved > 0 ? [note('unsaved_formulas', { count: unsaved })] : []),
    ],
  };
}
