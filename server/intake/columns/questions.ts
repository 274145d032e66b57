import type { ColumnChoice } from '@/lib/import';
import type { Bilingual } from '@/lib/language';

import { inBothLanguages } from '@/server/intake/notes';
import { familyOf, type LoadedTable } from '@/server/intake/source';
import { parseNumber } from './number-text';
import type { Ambiguity, DateOrder, DecimalMark, Reading } from './reading';

type Question = LoadedTable['questions'][number];

/** The values of a column that no reading of it fits. */
export interface OddValues {
  count: number;
  /** All of the column's values, odd or not. */
  outOf: number;
  example: string;
  row: number;
}

const DATE_ORDER = {
  en: 'The dates in “{column}”, such as “{example}”, can be read in more than one order. Which comes first?',
  zh: '“{column}”中的日期（如“{example}”）有不止一种读法，请选择年月日的顺序。',
};
const ORDER_LABELS: Record<DateOrder, Bilingual> = {
  dmy: { en: 'Day first', zh: '日/月/年' },
  mdy: { en: 'Month first', zh: '月/日/年' },
  ymd: { en: 'Year first', zh: '年/月/日' },
};
const DECIMAL_MARK = {
  en: 'In “{column}”, “{example}” could be {point} or {comma}. Which is the decimal mark?',
  zh: '“{column}”中的“{example}”可能是 {point}，也可能是 {comma}。小数点是哪个符号？',
};
const MARK_LABELS: Record<DecimalMark, Bilingual> = {
  '.': { en: 'A point: it is {point}', zh: '句点：即 {point}' },
  ',': { en: 'A comma: it is {comma}', zh: '逗号：即 {comma}' },
};
const ODD_VALUES = {
  en: '“{column}” holds {kind, select, date {dates} boolean {true or false} other {numbers}}, but row {row} has “{example}”{others, plural, =0 {} one {, and one more value does not fit} other {, and # more values do not fit}}.',
  zh: '“{column}”是{kind, select, date {日期} boolean {是非值} other {数字}}列，但第 {row} 行的值是“{example}”{others, plural, =0 {} other {，另有 # 个值也不符合}}。',
};
const ODD_ANSWERS: { label: Bilingual; choice: ColumnChoice }[] = [
  {
    label: { en: 'Read such values as missing', zh: '将这些值视为缺失' },
    choice: { oddValuesAsMissing: true },
  },
  { label: { en: 'Keep the column as text', zh: '整列保留为文本' }, choice: { type: 'text' } },
];

export function ambiguityQuestion(column: string, ambiguity: Ambiguity): Question {
  const { example } = ambiguity;
  if (ambiguity.about === 'dateOrder') {
    return {
      code: 'date_order',
      column,
      text: inBothLanguages(DATE_ORDER, { column, example }),
      answers: ambiguity.orders.map((dateOrder) => ({
        label: ORDER_LABELS[dateOrder],
        choice: { dateOrder },
      })),
    };
  }
  const valueWith = (mark: DecimalMark) => String(parseNumber(example, mark)?.value);
  const params = { column, example, point: valueWith('.'), comma: valueWith(',') };
  return {
    code: 'decimal_mark',
    column,
    text: inBothLanguages(DECIMAL_MARK, params),
    answers: (['.', ','] as const).map((decimalMark) => ({
      label: inBothLanguages(MARK_LABELS[decimalMark], params),
      choice: { decimalMark },
    })),
  };
}

export function oddValuesQuestion(column: string, { type }: Reading, odd: OddValues): Question {
  const kind = familyOf(type) ?? type;
  const params = { column, kind, example: odd.example, row: odd.row, others: odd.count - 1 };
  return {
    code: 'odd_values',
    column,
    text: inBothLanguages(ODD_VALUES, params),
    answers: ODD_ANSWERS,
  };
}
