import { note } from '@/server/intake/notes';
import { Pattern } from './cells';
import type { Reading } from './reading';

/** Spreadsheets count days from one of two years. Each has its number for 1970-01-01. */
export const EPOCH_SERIAL = { 1900: 25_569, 1904: 24_107 };
export type DateSystem = keyof typeof EPOCH_SERIAL;

/** From 1954 to 2064. */
const SERIAL = new Pattern('[2-5]\\d{4}(\\.\\d+)?');
const WHOLE_SERIAL = new Pattern('[2-5]\\d{4}');

export const isSerialDate = (text: string) => SERIAL.test(text);

/** Reads dates that lost their format, and show as the spreadsheet's count of days. */
export function readSerialDates(column: string, values: string[], system: DateSystem): Reading {
  const serials = values.filter(isSerialDate);
  const isWhole = serials.every((text) => WHOLE_SERIAL.test(text));
  const [pattern, type] = isWhole ? [WHOLE_SERIAL, 'DATE'] : [SERIAL, 'TIMESTAMP'];
  const seconds = (text: string) => `((${text}::DOUBLE - ${EPOCH_SERIAL[system]}) * 86400)::BIGINT`;
  return {
    type: isWhole ? 'date' : 'timestamp',
    parse: (text) =>
      `CASE WHEN ${pattern.testSql(text)} THEN epoch_ms(${seconds(text)} * 1000)::${type} END`,
    readAs: { type: 'date' },
    note: note('serial_dates', { column, example: serials[0] ?? '', year: String(system) }),
  };
}
