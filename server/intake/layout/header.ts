import { tidyName } from '@/server/intake/names';
import {
  type CellKind,
  cellAt,
  cellKind,
  columnKinds,
  filledCells,
  firstFilled,
  modeOf,
  type Row,
  widthOf,
} from './rows';

const MAX_TITLE_ROWS = 40;
const MAX_HEADER_ROWS = 3;
const BODY_ROWS = 40;
const MAX_UNIT_LENGTH = 12;
const YEAR = /^(19|20)\d\d$/;

export interface Header {
  /** The filled rows above it. */
  titles: Row[];
  /** Several when it is stacked, and none when the table starts with data. */
  rows: Row[];
  /** One for each column; blank where the header is. */
  names: string[];
  /** For each column, when the last of `rows` gives units. */
  units: (string | undefined)[];
}

/** Judges the top rows of a table against the rows further down, which are surely data. */
class HeaderFinder {
  readonly #body: Row[];
  /** The columns of numbers or dates, in which a header stands out. */
  readonly #typed: { column: number; kind: CellKind }[];
  readonly #usualFill: number;

  /** `rows` are the table's first filled rows. */
  constructor(private readonly rows: Row[]) {
    const wide = rows.filter((row) => filledCells(row).length > 1);
    const full = wide.length > 1 ? wide : rows;
    const start = Math.min(Math.ceil(full.length / 2), MAX_TITLE_ROWS);
    this.#body = full.slice(Math.max(1, start), start + BODY_ROWS);
    this.#typed = columnKinds(this.#body, widthOf(rows)).flatMap((kind, column) =>
      kind === 'number' || kind === 'date' ? { column, kind } : [],
    );
    this.#usualFill = modeOf(this.#body.map((row) => filledCells(row).length));
  }

  find(): Pick<Header, 'titles' | 'rows'> {
    const top = this.rows.slice(0, MAX_TITLE_ROWS);
    const index = Math.max(
      0,
      top.findIndex((row, index) => !this.#isTitle(row, index)),
    );
    const first = this.rows[index];
    const rows = first && !this.#isData(first) ? this.stackFrom(index) : [];
    return { titles: this.rows.slice(0, index), rows };
  }

  /** The row at `index`, with the rows beneath it that complete its names. */
  stackFrom(index: number): Row[] {
    const rows = this.rows.slice(index, index + MAX_HEADER_ROWS);
    const end = rows.findIndex((row, at) => !this.#continues(row, rows[at + 1]));
    return rows.slice(0, end + 1);
  }

  /** Years or days across the top, over values that are nothing of the sort. */
  #namesPeriod(row: Row, column: number, kind: CellKind): boolean {
    const text = cellAt(row, column);
    if (cellKind(text) === 'date') return kind !== 'date';
    if (!YEAR.test(text)) return false;
    const beside = [column - 1, column + 1].map((at) => Number(cellAt(row, at)) - Number(text));
    const below = this.#body.filter((other) => other !== row);
    return (
      beside.some((step) => Math.abs(step) === 1) ||
      !below.some((other) => YEAR.test(cellAt(other, column)))
    );
  }

  /** How many of the row's cells over typed columns are labels, and how many are values. */
  #overTypedColumns(row: Row) {
    const kinds = this.#typed.flatMap(({ column, kind }) => {
      const found = cellKind(cellAt(row, column));
      return found ? [found === 'word' || this.#namesPeriod(row, column, kind)] : [];
    });
    const labels = kinds.filter(Boolean).length;
    return { labels, values: kinds.length - labels };
  }

  #isLabels(row: Row): boolean {
    const { labels, values } = this.#overTypedColumns(row);
    return labels > 0 && values === 0;
  }

  #isData(row: Row): boolean {
    const { labels, values } = this.#overTypedColumns(row);
    const numbers = this.#typed.map(({ column }) => Number(cellAt(row, column))).slice(-12);
    const countsUp = numbers.length > 2 && numbers.every((n, at) => n === (numbers[0] ?? 0) + at);
    return labels === 0 && values > 0 && !countsUp;
  }

  /** Short labels under the names of typed columns, and nothing under the rest. */
  givesUnits(upper: Row, lower: Row): boolean {
    const names = filledCells(upper);
    if (upper.spans || new Set(names).size < names.length || !this.#isLabels(lower)) return false;
    return (
      lower.cells.every((_, column) => {
        const text = cellAt(lower, column);
        const isTyped = this.#typed.some((typed) => typed.column === column);
        const isUnit = isTyped && text.length <= MAX_UNIT_LENGTH && cellAt(upper, column) !== '';
        return isUnit || !cellKind(text);
      }) &&
      (lower.cells.length > this.#typed.length || this.#typed.length > 1)
    );
  }

  /** Whether `lower` holds the rest of the names that `upper` starts. */
  #continues(upper: Row, lower: Row | undefined): boolean {
    if (lower?.number !== upper.number + 1) return false;
    if (upper.spans) return !this.#isData(lower);
    if (!this.#isLabels(lower) || filledCells(upper).length < 2) return false;
    const names = filledCells(upper);
    const repeats = names.some((name, at) => name === names[at - 1]);
    return repeats || firstFilled(upper) !== firstFilled(lower) || this.givesUnits(upper, lower);
  }

  #isTitle(row: Row, index: number): boolean {
    const [next, ...rest] = this.rows.slice(index + 1, MAX_TITLE_ROWS + 2);
    if (!next || this.#continues(row, next)) return false;
    const fill = filledCells(row).length;
    const isComment = /^(#\s|##|\/\/)/.test(cellAt(row, 0)) && fill !== this.#usualFill;
    if (isComment) return true;
    if (this.#typed.length === 0) {
      const standsApart = next.number > row.number + 1 && rest[0]?.number === next.number + 1;
      const isSparse = fill * 2 <= this.#usualFill && filledCells(next).length >= fill;
      return isSparse || (standsApart && fill < filledCells(next).length);
    }
    const namesAll = this.#overTypedColumns(row).labels === this.#typed.length;
    const leadsOn = next.number === row.number + 1 && row.cells.length >= next.cells.length;
    const isPair = /[:：]$/.test(cellAt(row, firstFilled(row)));
    if (namesAll && leadsOn && !isPair && fill * 2 > this.#usualFill) return false;
    // Otherwise it takes a better header further down, with nothing but more titles in between.
    const below = [next, ...rest];
    const better = below.findIndex((other, at) => {
      const startsBlock = other.number > (below[at - 1] ?? row).number + 1;
      const otherFill = filledCells(other).length;
      const isFuller = otherFill > fill || (startsBlock && otherFill === fill);
      const isCopy = other.cells.join() === row.cells.join();
      const isFollowed = below.length - at > 1 && below[at + 1]?.number === other.number + 1;
      const isWide = otherFill * 2 > this.#usualFill;
      return isFuller && isWide && !isCopy && (isFollowed || fill === 1) && this.#isLabels(other);
    });
    if (better < 0) return fill === 1 && this.#usualFill > 1 && next.number > row.number + 1;
    const between = below.slice(0, better);
    const isFull = (other: Row) => filledCells(other).length >= this.#usualFill;
    return !(this.#isLabels(row) && between.some((other) => isFull(other) && this.#isData(other)));
  }
}

/** Joins stacked rows. A group's name stands over its first column, unless cells were merged. */
function namesOf(rows: Row[], width: number): string[] {
  const parts = Array.from({ length: width }, (_, column) =>
    rows.map((row) => tidyName(cellAt(row, column))),
  );
  for (const [column, names] of parts.entries()) {
    const left = parts[column - 1];
    for (const [level, row] of rows.slice(0, -1).entries()) {
      const isInGroup = !row.spans && !names[level] && names.at(-1) && left?.at(-1);
      if (isInGroup) names[level] = left?.[level] ?? '';
    }
  }
  return parts.map((names) => [...new Set(names.filter(Boolean))].join(' '));
}

/**
 * Finds the header among a table's first filled rows. `chosen` is the user's row for it, or zero
 * for none. Returns nothing when there is no such row.
 */
export function findHeader(rows: Row[], chosen?: number): Header | undefined {
  const finder = new HeaderFinder(rows);
  const index = rows.findIndex(({ number }) => number === chosen);
  if (chosen && index < 0) return undefined;
  const header =
    chosen === undefined
      ? finder.find()
      : { titles: rows.slice(0, Math.max(0, index)), rows: chosen ? finder.stackFrom(index) : [] };
  const width = widthOf(header.rows.length > 0 ? header.rows : rows.slice(header.titles.length));
  const [upper, lower] = header.rows;
  const hasUnits = upper && lower && header.rows.length === 2 && finder.givesUnits(upper, lower);
  if (!hasUnits) return { ...header, names: namesOf(header.rows, width), units: [] };
  // Under `%` the values are not fractions, which is what that unit would mean.
  const units = lower.cells.map((cell) => cell.trim().replace(/^[([（](.*)[)\]）]$/, '$1'));
  const isUnit = (text: string) => cellKind(text) && text !== '%';
  const names = namesOf([upper], width);
  return { ...header, names, units: units.map((text) => (isUnit(text) ? text : undefined)) };
}
