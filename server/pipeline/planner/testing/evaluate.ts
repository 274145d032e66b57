import { resolvePeriod } from '@/lib/planner/calendar';

/** Answers a plan from rows in memory, in the plainest way, sharing nothing with the compiler. */

const fold = (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const divide = (a, b) => (a === null || !b ? null : a / b);

function bucketOf(day, grain) {
  if (grain === 'year') return Number(day.slice(0, 4));
  if (grain === 'month') return day.slice(0, 7);
  if (grain === 'quarter') return `${day.slice(0, 4)}-Q${Math.ceil(day.slice(5, 7) / 3)}`;
  const date = new Date(day);
  while (grain === 'week' && date.getUTCDay() !== 1) date.setUTCDate(date.getUTCDate() - 1);
  return date.toISOString().slice(0, 10);
}

function aggregate({ fn, of, fraction }, rows) {
  if (fn === 'count') return rows.length;
  const values = rows.map((row) => evaluate(of, [row])).filter((value) => value !== null);
  if (fn === 'distinct') return new Set(values.map(fold)).size;
  if (values.length === 0) return null;
  if (fn === 'sum' || fn === 'average') return sum(values) / (fn === 'sum' ? 1 : values.length);
  values.sort((a, b) => a - b);
  const place = { min: 0, max: 1, percentile: fraction }[fn] * (values.length - 1);
  const [low, high] = [values[Math.floor(place)], values[Math.ceil(place)]];
  return low + (high - low) * (place % 1);
}

function evaluate(expression, rows) {
  if (expression.kind === 'column') return rows[0][expression.column];
  if (expression.kind === 'aggregate') return aggregate(expression, rows);
  if (expression.kind === 'arithmetic')
    return divide(evaluate(expression.left, rows), evaluate(expression.right, rows));
  const day = evaluate(expression.of, rows);
  if (day === null) return null;
  return expression.kind === 'part'
    ? new Date(day).getUTCDay() || 7
    : bucketOf(day, expression.grain);
}

function holds(filter, rows, calendar) {
  if (filter.kind === 'not') return !holds(filter.filter, rows, calendar);
  if (filter.kind === 'any') return filter.filters.some((one) => holds(one, rows, calendar));
  const value = evaluate(filter.of, rows);
  if (filter.kind === 'missing' || value === null)
    return filter.kind === 'missing' && value === null;
  if (filter.kind === 'values') return filter.values.map(fold).includes(fold(value));
  if (filter.kind === 'text') return fold(value).includes(fold(filter.text));
  if (filter.kind === 'range') return filter.from <= value && value <= filter.to;
  if (filter.kind === 'compare')
    return filter.comparator.includes(value > filter.to ? '>' : value < filter.to ? '<' : '=');
  const { start = '0', end = '9' } = resolvePeriod(filter.period, calendar);
  return start <= value && value < end;
}

export function rowsOf(
  { fields, measures, filters, having, calculation, order, limit, calendar },
  table,
) {
  const kept = table.filter((row) => filters.every((filter) => holds(filter, [row], calendar)));
  const groups = new Map(fields.length === 0 ? [['[]', []]] : []);
  for (const row of kept) {
    const key = JSON.stringify(fields.map((field) => fold(evaluate(field, [row]))));
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  const figures = (rows) =>
    measures.flatMap((measure) => {
      const value = evaluate(measure, rows);
      if (!calculation) return [value];
      if (calculation.part.length === 0) return [value, divide(value, evaluate(measure, kept))];
      const part = rows.filter((row) =>
        calculation.part.every((filter) => holds(filter, [row], calendar)),
      );
      return [divide(evaluate(measure, part) ?? 0, value)];
    });
  const rows = [...groups]
    .filter(([, members]) => having.every((filter) => holds(filter, members, calendar)))
    .map(([key, members]) => [...JSON.parse(key), ...figures(members)]);
  if (!limit) return rows;

  const figure = (row) => row[fields.length];
  const beats = (a, b) =>
    figure(a) !== null &&
    (order.direction === 'DESC' ? figure(a) > figure(b) : figure(a) < figure(b));
  const rivalsOf = (row) => rows.filter((other) => limit.per.length === 0 || other[0] === row[0]);
  return rows.filter(
    (row) =>
      figure(row) !== null &&
      rivalsOf(row).filter((other) => beats(other, row)).length < limit.count,
  );
}
