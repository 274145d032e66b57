import { type CellObject, SSF } from '@e965/xlsx';
import { unitNamed } from '@/server/intake/columns/number-text';

import { type DateSystem, EPOCH_SERIAL } from '@/server/intake/columns/serial-dates';

const DAY_MS = 86_400_000;
const LAST_SERIAL = 2_958_465;

/** What a cell's number format says about its number. */
interface NumberFormat {
  shows: 'number' | 'date' | 'time' | 'code';
  unit?: string;
}

function describeFormat(code: string): NumberFormat {
  const bare = code.replace(/"[^"]*"|\\.|_.|\[(?![hms]+\])[^\]]*\]/gi, '');
  if (SSF.is_date(code))
    return { shows: /[yd]/i.test(bare) || !/[hs]/i.test(bare) ? 'date' : 'time' };
  if (/^0{2,}([- ]0+)*$/.test(code.replaceAll('\\', ''))) return { shows: 'code' };
  if (bare.includes('%')) return { shows: 'number', unit: '%' };
  const currency =
    /\[\$([^\]-]+)/.exec(code)?.[1] ??
    /[$¥￥€£₹₩]|(?<![万亿千])元/.exec(code.replace(/\[.*?\]/g, ''))?.[0];
  return { shows: 'number', unit: currency && unitNamed(currency) };
}

const pad = (number: number) => String(number).padStart(2, '0');

/** Turns the cells of one workbook into the text that a clean CSV file would hold. */
export class CellReader {
  readonly #formats = new Map<string, NumberFormat>();
  readonly #dates = new Map<number, string>();

  constructor(private readonly dateSystem: DateSystem) {}

  formatOf({ z }: CellObject): NumberFormat {
    const code = String(z ?? 'General');
    let format = this.#formats.get(code);
    if (!format) {
      format = describeFormat(code);
      this.#formats.set(code, format);
    }
    return format;
  }

  textOf(cell: CellObject): string {
    const { t: type, v: value } = cell;
    if (value === undefined || type === 'z') return '';
    if (type === 'e') return '#N/A';
    if (value instanceof Date) return this.#instant(value.getTime());
    if (typeof value !== 'number') return String(value);
    const { shows } = this.formatOf(cell);
    if (shows === 'code') return SSF.format(String(cell.z), value);
    if (shows === 'number' || value < 0 || value > LAST_SERIAL) {
      // A spreadsheet keeps 15 digits. The rest is the noise in 0.1 + 0.2.
      const text = String(value);
      return text.length > 15 && !Number.isInteger(value)
        ? String(Number(value.toPrecision(15)))
        : text;
    }
    if (shows === 'date' || (value > 366 && !/\[h/i.test(String(cell.z)))) return this.#date(value);
    const seconds = Math.round(value * 86_400);
    return [seconds / 3_600, (seconds / 60) % 60, seconds % 60]
      .map((n) => pad(Math.floor(n)))
      .join(':');
  }

  #date(serial: number): string {
    const known = this.#dates.get(serial);
    if (known) return known;
    // The 1900 system counts a 29 February 1900, which never was.
    const day = this.dateSystem === 1900 && serial < 60 ? serial + 1 : serial;
    const text = this.#instant(Math.round((day - EPOCH_SERIAL[this.dateSystem]) * DAY_MS));
    if (Number.isInteger(serial)) this.#dates.set(serial, text);
    return text;
  }

  #instant(milliseconds: number): string {
    const text = new Date(milliseconds).toISOString();
    return text.replace('T', ' ').replace(/( 00:00:00)?\.000Z$|Z$/, '');
  }
}
