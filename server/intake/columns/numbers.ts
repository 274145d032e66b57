import { quoteText } from '@/lib/sql/quote';
import { decimalValue } from '@/lib/values';
import { note } from '@/server/intake/notes';
import { Pattern } from './cells';
import {
  dashForZero,
  NEGATIVE,
  type NumberText,
  numberPattern,
  POWERS,
  parseNumber,
  STRAY_SIGNS,
  unitOf,
} from './number-text';
import { asText, best, countOf, type DecimalMark, type Reading } from './reading';

/** More decimals than these come from an instrument or a division, not from a ledger. */
const MAX_LEDGER_SCALE = 6;
const DOUBLE_DIGITS = 17;
const MARKS: DecimalMark[] = ['.', ','];

const most = (numbers: NumberText[], measure: (number: NumberText) => number) =>
  numbers.reduce((top, number) => Math.max(top, measure(number)), 0);
const distinct = (texts: (string | undefined)[]) => [...new Set(texts.flatMap((t) => t ?? []))];
const powerOf = ({ suffix }: NumberText) => POWERS.get(suffix ?? '') ?? 0;

/** The decimal marks that the values allow, or none when no value depends on the mark. */
export function possibleMarks(values: string[]): DecimalMark[] {
  const marked = values.filter((value) => /\d[.,]\d|^\W*[.,]\d/.test(value));
  const fitting = (mark: DecimalMark) => countOf(marked, (value) => parseNumber(value, mark));
  const marks = best(MARKS, fitting);
  if (marks.length === 1) return marks;
  return marked.some((value) => MARKS.every((mark) => parseNumber(value, mark))) ? marks : [];
}

interface Storage {
  /** Values are cast to the first type, and stored as the last. */
  types: [string, ...string[]];
  exact: boolean;
}

function storageFor(numbers: NumberText[]): Storage | undefined {
  const double: Storage = { types: ['DOUBLE'], exact: false };
  if (numbers.some(({ hasExponent }) => hasExponent)) return double;
  const lowestPower = numbers.reduce((low, number) => Math.min(low, powerOf(number)), Infinity);
  const scale = Math.max(0, most(numbers, ({ fraction }) => fraction.length) - lowestPower);
  const digits = scale + most(numbers, (number) => number.whole.length + powerOf(number));
  const survivesDouble = ({ whole, fraction }: NumberText) =>
    typeof decimalValue(`${whole}.${fraction}`) === 'number';
  if (scale > MAX_LEDGER_SCALE && numbers.every(survivesDouble)) return double;
  if (digits > 38) return scale > 0 ? double : undefined;
  if (scale === 0) {
    const fits64Bits = numbers.every(({ value }) => Math.abs(value) < 2 ** 63);
    return { types: [fits64Bits ? 'BIGINT' : 'HUGEINT'], exact: true };
  }
  const [narrow, wide] = [`DECIMAL(18, ${scale})`, `DECIMAL(38, ${scale})`];
  if (digits > 18) return { types: [wide], exact: true };
  // DuckDB multiplies narrow decimals within 18 digits, so long ones would overflow.
  return { types: scale > 4 || digits > 11 ? [narrow, wide] : [narrow], exact: true };
}

/** Numbers that the type holds exactly, with no leading zero. */
function plainPattern(type: string): string {
  if (type === 'DOUBLE') {
    const fewDigits = `(?=-?0?\\.?0{0,9}[\\d.]{0,${DOUBLE_DIGITS + 1}}(?![\\d.]))`;
    return `${fewDigits}-?(?:[1-9]\\d{0,14}|0)(?:\\.\\d+)?(?:[eE][-+]\\d\\d?)?`;
  }
  const [digits = 18, scale = 0] = type.match(/\d+/g)?.map(Number) ?? [];
  const whole = `-?(?:[1-9]\\d{0,${Math.max(0, digits - scale - 1)}}|0)`;
  return scale === 0 ? whole : `${whole}(?:\\.\\d{1,${scale}})?`;
}

/** SQL for whether text is written like the sample, and for that text as DuckDB can cast it. */
function spellingOf(numbers: NumberText[], mark: DecimalMark, exact: boolean, zeros: boolean) {
  const maxFraction = exact ? most(numbers, ({ fraction }) => fraction.length) : undefined;
  if (!zeros && mark === '.' && numbers.every(({ plain }) => plain)) {
    const fraction = maxFraction === 0 ? '' : `(\\.\\d{1,${maxFraction ?? ''}})?`;
    const exponent = exact ? '' : '(e[-+]\\d+|\\.\\d+e\\d+)?';
    const pattern = new Pattern(`-?(0|[1-9]\\d*)${fraction}${exponent}`);
    return { plain: true, fits: (text: string) => pattern.testSql(text), castable: String };
  }
  const suffixes = [...POWERS.keys()].filter((key) => numbers.some((n) => n.suffix === key));
  const currencies = distinct(numbers.map(({ currency }) => currency))
    .join('|')
    .replaceAll('$', '\\$');
  const pattern = numberPattern({
    mark,
    maxFraction,
    currencies,
    suffixes: [...suffixes, ...(numbers.some(({ suffix }) => !suffix) ? [''] : [])].join('|'),
  });
  const leadingZero = new Pattern('0\\d+');
  const fits = (text: string) =>
    `${pattern.testSql(text)} AND NOT ${STRAY_SIGNS.testSql(text)}` +
    (zeros ? '' : ` AND NOT ${leadingZero.testSql(text)}`);
  const castable = (text: string) => {
    const mantissa = exact ? text : `regexp_replace(${text}, '[eE][-+]?\\d+', '')`;
    const digits = `replace(regexp_replace(${mantissa}, '[^0-9${mark}]', '', 'g'), ',', '.')`;
    const sign = `if(regexp_matches(${text}, '^\\D*${NEGATIVE}|-$'), '-', '')`;
    const powers = suffixes.map(
      (suffix) => `WHEN contains(${text}, ${quoteText(suffix)}) THEN 'e${POWERS.get(suffix)}'`,
    );
    const power = powers.length > 0 ? `CASE ${powers.join(' ')} ELSE '' END` : "''";
    const exponent = exact ? "''" : `regexp_extract(${text}, '\\d([eE][-+]?\\d+)', 1)`;
    return `${sign} || ${digits} || ${exponent} || ${power}`;
  };
  const zero = currencies ? dashForZero(currencies) : undefined;
  return { plain: false, fits, castable, zero };
}

/** Adding up dollars and euros, or 15 and 15%, would give a wrong answer. */
function unitsOf(numbers: NumberText[]): string[] {
  const units = distinct(numbers.map(unitOf));
  if (units.includes('%') && numbers.some((number) => !unitOf(number) && number.value !== 0)) {
    return [...units, '1'];
  }
  return units.includes('CNY') ? units.filter((unit) => unit !== '¥') : units;
}

/** With `zeros`, `007` is seven. Otherwise it does not fit, as it may be an identifier. */
export function readNumbers(
  column: string,
  values: string[],
  mark: DecimalMark,
  zeros: boolean,
): Reading {
  const parsed = values.map((value) => parseNumber(value, mark));
  const numbers = parsed.flatMap((number) => number ?? []);
  const units = unitsOf(numbers);
  if (units.length > 1) return asText(note('mixed_units', { column, units: units.join(', ') }));
  const storage = storageFor(numbers);
  if (!storage) return asText(note('identifiers', { column, example: values[0] ?? '' }));

  const { types, exact } = storage;
  const [cast, stored = cast] = types;
  const { plain, fits, castable, zero } = spellingOf(numbers, mark, exact, zeros);
  const isInteger = cast.endsWith('INT');
  const isRounded = (text: string) =>
    `strlen(${text}) > ${DOUBLE_DIGITS} AND
     length(trim(regexp_replace(${text}, '[eE].*|\\D', '', 'g'), '0')) > ${DOUBLE_DIGITS}`;
  const mayRound = exact || numbers.some((n) => n.hasExponent || n.fraction.length > 30);
  const converted = parsed.findIndex((number) => number && !number.plain);
  const example = { example: values[converted] ?? '', value: String(parsed[converted]?.value) };
  return {
    type: isInteger ? 'integer' : 'decimal',
    parse: (text) =>
      `CASE WHEN ${fits(text)} ${mayRound ? '' : `AND NOT (${isRounded(text)})`}
       THEN TRY_CAST(${castable(text)} AS ${cast})::${stored}
       ${zero ? `WHEN ${zero.testSql(text)} THEN 0::${stored}` : ''} END`,
    plain: plain ? { type: cast, storedAs: stored, pattern: plainPattern(cast) } : undefined,
    readAs: { type: 'number', decimalMark: possibleMarks(values).length > 0 ? mark : undefined },
    unit: units[0],
    note: converted < 0 ? undefined : note('numbers', { column, ...example }),
  };
}
