import type { ColumnChoice } from '@/lib/import';
import { quoteText } from '@/lib/sql/quote';
import { note } from '@/server/intake/notes';
import { isMissing } from './cells';
import { parseDate } from './date-text';
import { isCompactDate, readDates } from './dates';
import { identifierAmong, namesDate, namesKey, namesMoment } from './identifiers';
import { isNumber, parseNumber } from './number-text';
import { possibleMarks, readNumbers } from './numbers';
import { asText, countOf, type DecimalMark, type Reading } from './reading';

import { type DateSystem, isSerialDate, readSerialDates } from './serial-dates';

const TRUE_WORDS = ['true', 'yes', 'y', 't', '1', '是', '真'];
const FALSE_WORDS = ['false', 'no', 'n', 'f', '0', '否', '假'];

/** What is known of one column. */
export interface Evidence {
  name: string;
  /** Trimmed values from the ends of the table. */
  sample: string[];
  /** Values from anywhere in the table that an earlier reading did not fit. */
  misfits: string[];
  /** The user's say on this column. */
  choice: ColumnChoice;
  /** How the rows that these will be appended to were read. */
  earlier: ColumnChoice;
  /** The file stores numbers in it, which reach us with a decimal point. */
  storesNumbers: boolean;
}

export interface Conventions {
  whenAmbiguous: ColumnChoice;
  /** The mark that the file's format and its other columns agree on. */
  decimalMark?: DecimalMark;
  dateSystem: DateSystem;
}

export const valuesOf = ({ sample, misfits }: Evidence) =>
  [...sample, ...misfits].filter((value) => !isMissing(value));

/** The kind that most values are of. Misfits are no fair sample, so they only count alone. */
export function kindOf(evidence: Evidence): ColumnChoice['type'] {
  const stated = evidence.choice.type ?? evidence.earlier.type;
  if (stated) return stated;
  const sampled = valuesOf({ ...evidence, misfits: [] });
  const values = sampled.length > 0 ? sampled : valuesOf(evidence);
  if (values.length === 0) return undefined;
  const mostly = (test: (value: string) => unknown) => countOf(values, test) * 2 > values.length;
  if (namesDate(evidence.name) && mostly(isCompactDate)) return 'date';
  if (namesMoment(evidence.name) && values.every(isSerialDate)) return 'date';
  if (mostly(isNumber)) return 'number';
  if (mostly(parseDate)) return namesKey(evidence.name) ? 'text' : 'date';
  return mostly((value) => /^(true|false)$/i.test(value)) ? 'boolean' : 'text';
}

function readBooleans(): Reading {
  const among = (text: string, words: string[]) =>
    `lower(${text}) IN (${words.map(quoteText).join(', ')})`;
  return {
    type: 'boolean',
    parse: (text) =>
      `CASE WHEN ${among(text, TRUE_WORDS)} THEN true WHEN ${among(text, FALSE_WORDS)} THEN false END`,
    plain: { type: 'BOOLEAN', pattern: '[Tt]rue|[Ff]alse|TRUE|FALSE' },
    readAs: { type: 'boolean' },
  };
}

function inferNumbers(evidence: Evidence, conventions: Conventions): Reading {
  const { name: column, choice, earlier } = evidence;
  const values = valuesOf(evidence);
  const identifier = !(choice.type ?? earlier.type) && identifierAmong(column, values);
  if (identifier) return asText(note('identifiers', { column, example: identifier }));

  const readWith = (mark: DecimalMark) =>
    readNumbers(column, values, mark, choice.type === 'number');
  if (choice.decimalMark) return readWith(choice.decimalMark);
  const marks = evidence.storesNumbers ? [] : possibleMarks(values);
  if (marks.length < 2) return readWith(marks[0] ?? '.');
  const settled =
    conventions.whenAmbiguous.decimalMark ??
    conventions.decimalMark ??
    earlier.decimalMark ??
    (values.some((value) => /[$¥￥£元万亿]/.test(value)) ? '.' : undefined);
  if (settled) return readWith(settled);

  const [point, comma] = marks.map(readWith);
  if (!point?.parse || !comma?.parse) return readWith('.');
  const parsers = [point.parse, comma.parse];
  const example = values.find((value) => /[.,]/.test(value) && parseNumber(value, ',')) ?? '';
  const fitsBoth = (text: string) => parsers.map((parse) => `${parse(text)} IS NOT NULL`);
  return {
    type: 'text',
    parse: (text) => `CASE WHEN ${fitsBoth(text).join(' AND ')} THEN ${text} END`,
    ambiguity: { about: 'decimalMark', example },
  };
}

function inferDates(evidence: Evidence, { whenAmbiguous, dateSystem }: Conventions): Reading {
  const { name, choice, earlier } = evidence;
  const values = valuesOf(evidence);
  if (countOf(values, isSerialDate) * 2 > values.length) {
    return readSerialDates(name, values, dateSystem);
  }
  const preferred = whenAmbiguous.dateOrder ?? earlier.dateOrder;
  return readDates(name, values, { forced: choice.dateOrder, preferred });
}

/** Undefined while the column has shown no value. */
export function infer(evidence: Evidence, conventions: Conventions): Reading | undefined {
  switch (kindOf(evidence)) {
    case 'text':
      return asText();
    case 'boolean':
      return readBooleans();
    case 'number':
      return inferNumbers(evidence, conventions);
    case 'date':
      return inferDates(evidence, conventions);
    default:
      return undefined;
  }
}
