import { note } from '@/server/intake/notes';
import {
  COMPACT_FORM,
  type DateForm,
  type DateText,
  daySql,
  ISO_FORM,
  parseDate,
  timestampSql,
  zoneSql,
} from './date-text';
import { best, countOf, type DateOrder, type Reading } from './reading';

const ORDERS: DateOrder[] = ['dmy', 'mdy', 'ymd'];

const LEAP_YEAR = '(?:\\d\\d(?:0[48]|[2468][048]|[13579][26])|2000)';
const ISO_DAY =
  '(?:\\d{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|' +
  `(?:0[13578]|1[02])-31)|${LEAP_YEAR}-02-29)`;
const ISO_TIME = `${ISO_DAY}(?:[ T](?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d{1,6})?)?`;

interface OrderChoice {
  /** Holds whatever the values say. */
  forced?: DateOrder;
  /** Holds when the values allow more than one. */
  preferred?: DateOrder;
}

export const isCompactDate = (text: string) => Boolean(parseDate(text, [COMPACT_FORM]));

/** The orders that fit most of the dates whose form leaves the order open. */
function possibleOrders(open: DateText[], { forced, preferred }: OrderChoice): DateOrder[] {
  if (forced) return [forced];
  const orders = best(ORDERS, (order) => countOf(open, (date) => date.orders.includes(order)));
  if (preferred && orders.includes(preferred)) return [preferred];
  const byConvention = open.every(({ form }) => form.conventional);
  return byConvention ? orders.slice(0, 1) : orders;
}

/** SQL for the value of a date with a time. A time or zone that the sample lacked does not fit. */
function clockedSql(text: string, form: DateForm, order: DateOrder, type: string): string {
  const wallClock = timestampSql(text, form, order);
  const zone = zoneSql(text, form);
  if (type === 'TIMESTAMPTZ') {
    const offset = `regexp_replace(${zone}, 'z|utc|gmt', '+00', 'i')`;
    return `TRY_CAST(${wallClock}::VARCHAR || nullif(${offset}, '') AS TIMESTAMPTZ)`;
  }
  const isMidnight = type === 'DATE' ? `AND ${wallClock}::TIME = '00:00'` : '';
  return `CASE WHEN ${zone} = '' ${isMidnight} THEN ${wallClock}::${type} END`;
}

export function readDates(column: string, values: string[], choice: OrderChoice): Reading {
  const dates = values.flatMap((text) => parseDate(text) ?? parseDate(text, [COMPACT_FORM]) ?? []);
  const forms = [...new Set(dates.map(({ form }) => form))];
  const open = dates.filter(({ form }) => form.orders.length > 1);
  const orders = possibleOrders(open, choice);
  const [order = 'ymd'] = orders;
  const hasZone = countOf(dates, (date) => date.hasZone) * 2 > dates.length;
  const hasTime = dates.some((date) => date.hasTime);
  const type = hasZone ? 'TIMESTAMPTZ' : hasTime ? 'TIMESTAMP' : 'DATE';

  const showsClock = dates.some(({ text }) => text.includes(':'));
  const parseAs = (text: string, order: DateOrder) => {
    const readings = (forms.length > 0 ? forms : [ISO_FORM]).map((form) => {
      const [usual = order, other] = form.orders;
      const own = other ? order : usual;
      return showsClock ? clockedSql(text, form, own, type) : daySql(text, form, own);
    });
    return `coalesce(${readings.join(', ')})`;
  };
  if (open[0] && orders.length > 1) {
    const { text: example } = open.find((date) => date.orders.length > 1) ?? open[0];
    // Dates that rule out each order in turn are not ambiguous but inconsistent: read one way,
    // the others stand out as odd.
    if (open.every((date) => orders.every((order) => date.orders.includes(order)))) {
      const fitsAll = (text: string) => orders.map((o) => `${parseAs(text, o)} IS NOT NULL`);
      return {
        type: 'text',
        parse: (text) => `CASE WHEN ${fitsAll(text).join(' AND ')} THEN ${text} END`,
        ambiguity: { about: 'dateOrder', example, orders },
      };
    }
  }

  const converted = open[0] ?? dates.find(({ form }) => form !== ISO_FORM);
  const first = open[0] ? order : (converted?.form.orders[0] ?? order);
  return {
    type: type === 'DATE' ? 'date' : 'timestamp',
    parse: (text) => parseAs(text, order),
    plain: converted || hasZone ? undefined : { type, pattern: hasTime ? ISO_TIME : ISO_DAY },
    readAs: { type: 'date', dateOrder: open[0] && order },
    note: converted && note('dates', { column, order: first, example: converted.text }),
  };
}
