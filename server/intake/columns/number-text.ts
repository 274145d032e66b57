import { Pattern } from './cells';
import type { DecimalMark } from './reading';

const CURRENCY =
  '(?:US|HK|NT|NZ|AU|CA|[ACRS])?\\$|[¥￥€£₹₩₽₺₫฿₪]|元|美元|欧元|港元|日元|' +
  'USD|EUR|GBP|CNY|RMB|JPY|HKD|TWD|SGD|AUD|CAD|CHF|INR|KRW|BRL|MXN|SEK|NOK|DKK|PLN';

const UNIT_NAMES: Record<string, string> = {
  '￥': '¥',
  '％': '%',
  元: 'CNY',
  RMB: 'CNY',
  美元: 'USD',
  欧元: 'EUR',
  港元: 'HKD',
  日元: 'JPY',
};

/** The power of ten that each suffix stands for, longest first. */
export const POWERS = new Map([
  ['万亿', 12],
  ['千万', 7],
  ['百万', 6],
  ['亿', 8],
  ['万', 4],
  ['千', 3],
  ['%', -2],
  ['％', -2],
]);

export const NEGATIVE = '[-−–(（]';
const SPACE = '[ \u00a0\u202f]?';
/** Accounting formats set the currency far apart from the figure. */
const GAP = '[ \u00a0\u202f]*';
const SIGN = '[-−–+]?';

/** A number as it was written, taken apart. */
export interface NumberText {
  /** The digits before and after the decimal mark. */
  whole: string;
  fraction: string;
  hasExponent: boolean;
  /** The text that names its currency or scale, where it has any. */
  currency?: string;
  suffix?: string;
  /** Written as a program would write it. */
  plain: boolean;
  value: number;
}

interface NumberGrammar {
  mark: DecimalMark;
  currencies?: string;
  suffixes?: string;
  /** Bounds the digits of the fraction, and so rules out an exponent. */
  maxFraction?: number;
}

/** Groups: sign, currency, sign, whole, fraction, exponent, suffix, currency, sign. */
export function numberPattern({
  mark,
  currencies = CURRENCY,
  suffixes = `(?:${[...POWERS.keys()].join('|')})?`,
  maxFraction,
}: NumberGrammar): Pattern {
  const [point, comma] = mark === '.' ? ['\\.', ','] : [',', '\\.'];
  const group = `[${comma} '’\u00a0\u202f]`;
  const lakhs = mark === '.' ? '|[1-9]\\d?(?:,\\d\\d)+,\\d{3}' : '';
  const whole = `[1-9]\\d{0,2}(?:${group}\\d{3})+${lakhs}|\\d*`;
  const fraction = `(?:${point}(\\d{1,${maxFraction ?? ''}}))?`;
  const exponent = maxFraction === undefined ? '(e[-+]?\\d{1,3})?' : '';
  const currency = `(${currencies})?`;
  return new Pattern(
    `([(（]|${SIGN})${currency}${GAP}(\\(|${SIGN})(${whole})${maxFraction === 0 ? '' : fraction}` +
      `${exponent}${SPACE}(${suffixes})${SPACE}${currency}([-)）]?)`,
  );
}

const PATTERNS = { '.': numberPattern({ mark: '.' }), ',': numberPattern({ mark: ',' }) };
const PLAIN = /^-?\d+(\.\d+)?(e[-+]?\d+)?$/i;

/** The two ends may mark a negative once: `-5`, `5-` or `(5)`, but not `(5` or `-5-`. */
export const STRAY_SIGNS = new Pattern(
  '[^(（]*[)）]|.*[(（].*[^)）]|\\D*[-−–+(（]\\D*[-−–+(（].*|\\D*[-−–+].*\\d.*-|\\D*',
);

/** Accounting formats show zero as a dash beside the currency: `$ -`, `- €`. */
export const dashForZero = (currencies = CURRENCY) =>
  new Pattern(`(${currencies})${GAP}[-–]|[-–]${GAP}(${currencies})`);
const DASH_FOR_ZERO = dashForZero();

export function parseNumber(text: string, mark: DecimalMark): NumberText | undefined {
  const zero = DASH_FOR_ZERO.match(text);
  if (zero) return parseNumber(`${zero[1] ?? zero[2]}0`, mark);
  const parts = PATTERNS[mark].match(text);
  if (!parts) return undefined;
  const plain = PLAIN.test(text) && (mark === '.' || !text.includes('.'));
  if (!plain && STRAY_SIGNS.test(text)) return undefined;
  const [, lead, before, sign, grouped = '', fraction = '', exponent = '', suffix, after, end] =
    parts;
  // Programs write 1e+05 or 1.0E5. A bare 1E5 is a code.
  if ((!fraction && /^e\d/i.test(exponent)) || (before && after)) return undefined;
  if (exponent && (suffix || before || after)) return undefined;
  const whole = plain ? grouped : grouped.replace(/\D/g, '');
  const power = exponent || `e${POWERS.get(suffix ?? '') ?? 0}`;
  const size = Number(`${whole}.${fraction}${power}`);
  if (!Number.isFinite(size)) return undefined;
  return {
    whole,
    fraction,
    hasExponent: exponent !== '',
    currency: before ?? after,
    suffix: suffix || undefined,
    plain,
    value: `${lead}${sign}${end}`.replace('+', '') ? -size : size,
  };
}

export const isNumber = (text: string) => Boolean(parseNumber(text, '.') ?? parseNumber(text, ','));

export function unitNamed(symbol: string): string {
  const upper = symbol.toUpperCase();
  return UNIT_NAMES[upper] ?? upper;
}

export function unitOf({ currency, suffix = '' }: NumberText): string | undefined {
  const symbol = currency ?? (POWERS.get(suffix) === -2 ? suffix : undefined);
  return symbol && unitNamed(symbol);
}
