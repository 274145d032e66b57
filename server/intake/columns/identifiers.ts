/** The words of a header, in lower case: `orderID` gives `order id`. */
const wordsOf = (header: string) =>
  header
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_.-]+/g, ' ')
    .trim()
    .toLowerCase();

const KEY_HEADER =
  /\b(id|key|code|no|nr|number|ref|sku|version|serial)$|#$|(编号|编码|代码|[单工学型货序账卡件]号|版本)$/;

/** Numbers that are only ever dialled, looked up or printed on a label. */
const LABEL_HEADER =
  /\b(phone|telephone|tel|mobile|fax|zip|zipcode|postcode|postal|ssn|passport|iban|isbn|ean|upc|barcode|imei|id card|(account|card) (no|number))( (no|number|code))?( ?\d)?$|(电话|手机|传真|邮编|邮政编码|身份证|证件号|账号|卡号|条码|条形码)号?码?$/;

const AMOUNT_HEADER =
  /amount|total|revenue|sales|value|cost|price|profit|assets|gdp|cap\b|count|bytes|size|[额价量数值]|收入|利润|资产/;

const DATE_HEADER = /\b(date|day|dt|birthday|dob)\b|日期|生日|时间|日$/;

const MOBILE_NUMBER = /^1[3-9]\d{9}$/;
const INTERNATIONAL_NUMBER = /^\+\d[\d ]{8,}$/;
/** No everyday count is this long, and none is always exactly as long. */
const LONG_NUMBER_DIGITS = 15;

export const namesKey = (header: string) =>
  KEY_HEADER.test(wordsOf(header)) || LABEL_HEADER.test(wordsOf(header));

export const namesDate = (header: string) => DATE_HEADER.test(wordsOf(header));

/** Stricter than `namesDate`: a number under `per day` or `sales to date` is a quantity. */
export const namesMoment = (header: string) =>
  /(?<!\bto )\b(date|datetime|timestamp|\w+ed (at|on))$|^date of |日期$/.test(wordsOf(header));

const hasLeadingZero = (text: string) => /^0\d+$/.test(text);

/** A value which shows that a column of numbers holds identifiers, if there is one. */
export function identifierAmong(header: string, values: string[]): string | undefined {
  const padded = values.find(hasLeadingZero);
  if (padded) return padded;
  const words = wordsOf(header);
  const [first = ''] = values;
  const all = (test: (value: string) => boolean) => values.every(test);
  if (LABEL_HEADER.test(words) && all((value) => value.length >= 4)) return first;
  if (KEY_HEADER.test(words)) {
    // Version 1.10 is not version 1.1, and 1.2E+17 is what a spreadsheet left of an identifier.
    const inexact = values.find((value) => /\.\d*[1-9]|e/i.test(value));
    return inexact ?? values.find((value) => value.length >= LONG_NUMBER_DIGITS);
  }
  if (AMOUNT_HEADER.test(words)) return undefined;
  const isUniformlyLong =
    first.length >= LONG_NUMBER_DIGITS &&
    all((value) => value.length === first.length && /^\d+x?$/i.test(value));
  const isDialled = all((value) => MOBILE_NUMBER.test(value) || INTERNATIONAL_NUMBER.test(value));
  return isUniformlyLong || isDialled ? first : undefined;
}
