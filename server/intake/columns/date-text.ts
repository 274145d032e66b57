import { quoteText } from '@/lib/sql/quote';
import { Pattern } from './cells';
import type { DateOrder } from './reading';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\.?`;
const DAY = '(\\d\\d?)(?:st|nd|rd|th|\\.)?';
const WEEKDAY = '(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?';
const CLOCK = '(\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d{1,6})?)?)(?:\\d{1,3})??';
const TIME = `${CLOCK} ?([ap]m)? ?(z|utc|gmt|[-+]\\d\\d(?::?\\d\\d)?)?`;

/** One way to write a date. Its groups are three fields, then a time, a half of day and a zone. */
export interface DateForm {
  pattern: Pattern;
  /** The date alone. */
  dayPattern: Pattern;
  /** The orders that its fields may be in, the usual one first. */
  orders: DateOrder[];
  /** It is read in its usual order unless a value rules that out. */
  conventional?: boolean;
  namedMonth?: boolean;
  shortYear?: boolean;
}

const form = (date: string, orders: DateOrder[], traits?: Partial<DateForm>): DateForm => ({
  pattern: new Pattern(`${date}(?:(?:T|,? +|日)${TIME})?`),
  dayPattern: new Pattern(date),
  orders,
  ...traits,
});

const SHORT = { shortYear: true };
const NAMED = { namedMonth: true };

export const ISO_FORM = form('(\\d{4})-(\\d\\d)-(\\d\\d)', ['ymd']);
/** These digits are a date only in a column that is known to hold dates. */
export const COMPACT_FORM = form('((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)', ['ymd']);

const FORMS = [
  ISO_FORM,
  form('(\\d{4}) ?[-/.年] ?(\\d\\d?) ?[-/.月] ?(\\d\\d?)(?: ?[日号])?', ['ymd']),
  form('(\\d\\d?)[-/](\\d\\d?)[-/](\\d{4})', ['dmy', 'mdy']),
  form('(\\d\\d?)\\. ?(\\d\\d?)\\. ?(\\d{4})', ['dmy', 'mdy'], { conventional: true }),
  form('(\\d\\d?)/(\\d\\d?)/(\\d\\d?)', ['dmy', 'mdy', 'ymd'], SHORT),
  form('(\\d\\d)[-.](\\d\\d)[-.](\\d\\d)', ['dmy', 'mdy', 'ymd'], SHORT),
  form(`${WEEKDAY}${DAY}[- /]?${MONTH},?[- /]?(\\d{4})`, ['dmy'], NAMED),
  form(`${WEEKDAY}${DAY}[- /]${MONTH}[- /](\\d\\d)`, ['dmy'], { ...NAMED, ...SHORT }),
  form(`${WEEKDAY}${MONTH}[- ]${DAY},?[- ](\\d{4})`, ['mdy'], NAMED),
];

/** A date as it was written, taken apart. */
export interface DateText {
  text: string;
  form: DateForm;
  /** The orders in which its fields name a real day. */
  orders: DateOrder[];
  /** Midnight does not count: programs add it to plain dates. */
  hasTime: boolean;
  hasZone: boolean;
}

function isRealDay(fields: string[], order: DateOrder): boolean {
  const field = (letter: string) => fields[order.indexOf(letter)] ?? '';
  const year = Number(field('y'));
  const month = Number(field('m')) || MONTHS.indexOf(field('m').toLowerCase()) + 1;
  const day = Number(field('d'));
  const lastDay = new Date(Date.UTC(year < 100 ? 2000 + year : year, month, 0)).getUTCDate();
  return field('y').length > 1 && month >= 1 && month <= 12 && day >= 1 && day <= lastDay;
}

export function parseDate(text: string, forms = FORMS): DateText | undefined {
  for (const form of forms) {
    const parts = form.pattern.match(text);
    if (!parts) continue;
    const orders = form.orders.filter((order) => isRealDay(parts.slice(1, 4), order));
    if (orders.length === 0) return undefined;
    const [time = '', half = '', zone] = parts.slice(4);
    const isMidnight = /^am$/i.test(half) ? /^12[:0.]*$/.test(time) : /^[:0.]*$/.test(time);
    return { text, form, orders, hasTime: !isMidnight, hasZone: zone !== undefined };
  }
  return undefined;
}

function formatOf(form: DateForm, order: DateOrder): string {
  const codes: Record<string, string> = {
    y: form.shortYear ? '%y' : '%Y',
    m: form.namedMonth ? '%b' : '%m',
    d: '%d',
  };
  return [...order].map((letter) => codes[letter]).join(' ');
}

// In both of these, text of another form comes through unchanged, and so lacks the `@`.

/** SQL for the day that text of this form names, or NULL if it has more than a date. */
export function daySql(text: string, form: DateForm, order: DateOrder): string {
  const fields = form.dayPattern.replaceSql(text, '\\1 \\2 \\3@');
  return `try_strptime(${fields}, '${formatOf(form, order)}@')::DATE`;
}

/** SQL for the wall-clock time that text of this form names, or NULL. */
export function timestampSql(text: string, form: DateForm, order: DateOrder): string {
  const clocks = ['%H:%M:%S', '%H:%M', '%H:%M:%S.%f', '%H:%M:%S,%f'];
  const times = ['', ...clocks, ...clocks.map((clock) => `${clock.replace('%H', '%I')}%p`)];
  const formats = times.map((time) => quoteText(`${formatOf(form, order)}@${time}`));
  const fields = form.pattern.replaceSql(text, '\\1 \\2 \\3@\\4\\5');
  return `try_strptime(${fields}, [${formats.join(', ')}])::TIMESTAMP`;
}

export const zoneSql = (text: string, form: DateForm) => form.pattern.replaceSql(text, '\\6');
