import { type ColumnType, isNumeric, isTemporal, type Value } from '@/lib/values';
import type { ColumnProfile } from './types';

const MAX_TEXT_VALUES = 1_000;
const MAX_OTHER_VALUES = 50;
/** Nobody types a longer value into a question. */
const MAX_VALUE_LENGTH = 200;
const HISTOGRAM_BINS = 16;

export interface TableProfile {
  rows: number;
  /** The sample held every row that the table had. */
  whole: boolean;
  columns: Map<string, ColumnProfile>;
}

function positionOf(value: Value, type: ColumnType): number {
  if (isNumeric(type)) return Number(value);
  const text = String(value);
  return Date.parse(text.includes('T') ? `${text}Z` : text);
}

function spreadOf(counts: Map<Value, number>, type: ColumnType): Partial<ColumnProfile> {
  const points = [...counts]
    .map(([value, count]) => ({ value, count, position: positionOf(value, type) }))
    .filter(({ position }) => Number.isFinite(position))
    .sort((a, b) => a.position - b.position);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return {};

  const span = last.position - first.position;
  // More bins than possible values would show gaps that the data does not have.
  const bins = Math.min(HISTOGRAM_BINS, type === 'integer' || span === 0 ? span + 1 : Infinity);
  const histogram = new Array<number>(bins).fill(0);
  for (const { position, count } of points) {
    const bin = Math.min(bins - 1, Math.floor(((position - first.position) / span) * bins) || 0);
    histogram[bin] = (histogram[bin] ?? 0) + count;
  }
  return { min: first.value, max: last.value, histogram };
}

function profileColumn(type: ColumnType, cells: Value[]): ColumnProfile {
  const counts = new Map<Value, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  // SQLite can hold empty text among numbers or dates.
  const blanks = type === 'text' ? [null] : [null, ''];
  const nulls = blanks.reduce((sum, blank) => sum + (counts.get(blank) ?? 0), 0);
  for (const blank of blanks) counts.delete(blank);

  const values = [...counts]
    .filter(([value]) => typeof value !== 'string' || value.length <= MAX_VALUE_LENGTH)
    .sort((a, b) => b[1] - a[1])
    .slice(0, type === 'text' ? MAX_TEXT_VALUES : MAX_OTHER_VALUES)
    .map(([value, count]) => ({ value, count }));
  const spread = isNumeric(type) || isTemporal(type) ? spreadOf(counts, type) : {};
  return { nulls, distinct: counts.size, values, ...spread };
}

export function profileTable(
  columns: { name: string; type: ColumnType }[],
  rows: Value[][],
  whole: boolean,
): TableProfile {
  const profiles = columns.map(({ name, type }, index) => {
    const cells = rows.map((row) => row[index] ?? null);
    return [name, profileColumn(type, cells)] as const;
  });
  return { rows: rows.length, whole, columns: new Map(profiles) };
}
