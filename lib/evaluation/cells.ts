import { decimalValue, timestampValue, type Value } from '@/lib/values';

/** A value without the accidents of the engine that returned it. */
export interface Cell {
  /** One spelling for each value. Null is SQL's NULL, which equals no text. */
  text: string | null;
  number?: number;
  /** The text is the number itself, and not a double near it. */
  exact?: boolean;
  /** For a month, a quarter or a year, which may also be written as the day it begins. */
  firstDay?: string;
}

/** Half a unit in the sixth decimal. A distance, since rounding would part neighbours at a boundary. */
const TOLERANCE = 5e-7;
/** What adding up doubles in another order can change. It matters only past a few million. */
const RELATIVE_TOLERANCE = 1e-13;
const EXACT_DECIMALS = 7;

const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d[ T]\d\d:\d\d)(:\d\d(?:\.\d+)?)?Z?$/;
const MONTH = /^\d{4}-\d\d$/;
const QUARTER = /^(\d{4})-Q([1-4])$/;

function numberCell(number: number): Cell {
  const text = String(number);
  const firstDay = /^\d{4}$/.test(text) ? `${text}-01-01` : undefined;
  return { text, number, exact: Number.isSafeInteger(number), firstDay };
}

function textCell(text: string): Cell {
  if (DECIMAL.test(text) && Number.isFinite(Number(text))) {
    const number = Number(text);
    if (decimalValue(text) === text) return { text, number, exact: true };
    // `1.10` stays text, as `007` does: the zero may mean something.
    if (String(number) === text) return numberCell(number);
  }
  const time = TIMESTAMP.exec(text);
  if (time) return { text: timestampValue(time[1] + (time[2] ?? ':00')).replace(/T00:00:00$/, '') };
  if (MONTH.test(text)) return { text, firstDay: `${text}-01` };
  const quarter = QUARTER.exec(text);
  if (!quarter) return { text };
  const month = String(Number(quarter[2]) * 3 - 2).padStart(2, '0');
  return { text, firstDay: `${quarter[1]}-${month}-01` };
}

export function toCell(value: Value): Cell {
  if (value === null) return { text: null };
  return typeof value === 'string' ? textCell(value.trim()) : numberCell(Number(value));
}

export const areClose = (a: number, b: number) =>
  Math.abs(a - b) <= TOLERANCE + RELATIVE_TOLERANCE * Math.max(Math.abs(a), Math.abs(b));

/** In units of the seventh decimal. */
function scaled({ text, number = 0, exact }: Cell): bigint {
  const [whole, fraction = ''] = (exact ? String(text) : String(BigInt(number))).split('.');
  return BigInt(whole + fraction.slice(0, EXACT_DECIMALS).padEnd(EXACT_DECIMALS, '0'));
}

const isWholeOrExact = (cell: Cell) => cell.exact || Number.isInteger(cell.number);

export function sameCell(a: Cell, b: Cell): boolean {
  if (a.text === b.text) return true;
  if (a.number === undefined || b.number === undefined) {
    return a.firstDay === b.text || b.firstDay === a.text;
  }
  if (!areClose(a.number, b.number)) return false;
  if (!(a.exact || b.exact) || !isWholeOrExact(a) || !isWholeOrExact(b)) return true;
  const distance = Math.abs(Number(scaled(a) - scaled(b)));
  return distance <= TOLERANCE * 10 ** EXACT_DECIMALS;
}

/** What cells have in common when they are the same: equal text, or numbers that are close. */
export function roughValue({ text, number, firstDay }: Cell): string | number | null {
  if (number !== undefined) return number;
  const day = firstDay ?? text;
  return day && /^\d{4}-01-01$/.test(day) ? Number(day.slice(0, 4)) : day;
}
