import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compilePlan } from '@/lib/sql/compile';
import { ENGINES, onBothEngines, rounded, TODAY } from './testing/engines';
import { rowsOf } from './testing/evaluate';

const SEED = 20_260_520;
const columns = { day: 'DATE', city: 'TEXT', kind: 'TEXT', units: 'INTEGER', amount: 'REAL' };
const CITIES = ['Oslo', 'oslo', "L'Aquila", '苏州', 'Évry', 'ÉVRY', '100%_sure'];
const dayAt = (offset) => new Date(Date.UTC(2024, 11, 20 + offset)).toISOString().slice(0, 10);
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 8 });
const rows = fc.sample(
  fc.tuple(
    maybe(fc.nat(520).map(dayAt)),
    maybe(fc.constantFrom(...CITIES)),
    fc.constantFrom('a', 'b', 'c'),
    maybe(fc.integer({ min: -3, max: 9 })),
    maybe(fc.nat(400).map((quarters) => quarters / 4)),
  ),
  { seed: SEED, numRuns: 120, unbiased: true },
);
const table = rows.map((row) =>
  Object.fromEntries(Object.keys(columns).map((name, at) => [name, row[at]])),
);
const { run, catalogOf } = onBothEngines({ facts: { columns, rows } });

const [day, city, kind, units, amount] = Object.keys(columns).map((column) => ({
  kind: 'column',
  table: 'facts',
  column,
}));
const is = fc.constant;
const oneOf = fc.constantFrom;
const node = (name, parts) => fc.record({ kind: is(name), ...parts });
const number = oneOf(units, amount);
const comparator = oneOf('=', '>', '>=', '<', '<=');
const unit = oneOf('week', 'month', 'quarter', 'year');

const period = fc.oneof(
  node('relative', { unit, offset: fc.integer({ min: -3, max: 0 }) }),
  node('trailing', { unit, count: fc.integer({ min: 1, max: 5 }) }),
  node('before', { period: is({ kind: 'year', year: 2026 }) }),
);
const condition = fc.oneof(
  node('values', { of: is(city), values: fc.subarray(CITIES, { minLength: 1 }) }),
  node('compare', { of: number, comparator, to: fc.nat(9) }),
  node('range', { of: number, from: fc.nat(3), to: fc.nat(60) }),
  node('text', { of: is(city), match: is('contains'), text: oneOf('SL', "'", '%_', '_', 'é') }),
  node('missing', { of: oneOf(day, city, units) }),
  node('period', { of: is(day), period }),
);
const positive = fc.oneof(condition, node('any', { filters: fc.tuple(condition, condition) }));
const filter = fc.oneof(positive, node('not', { filter: positive }));
const total = fc.oneof(
  is({ kind: 'aggregate', fn: 'count' }),
  node('aggregate', { fn: is('sum'), of: number }),
);
const measure = fc.oneof(
  total,
  node('aggregate', { fn: oneOf('average', 'min', 'max', 'distinct'), of: number }),
  node('aggregate', { fn: is('percentile'), of: number, fraction: oneOf(0.5, 0.25, 0.75) }),
  node('arithmetic', { operator: is('/'), left: total, right: total }),
);
const field = fc.oneof(
  oneOf(city, kind, { kind: 'part', of: day, part: 'weekday' }),
  node('bucket', { of: is(day), grain: fc.oneof(unit, is('day')) }),
);
const some = (arbitrary, minLength, maxLength) =>
  fc.uniqueArray(arbitrary, { minLength, maxLength, selector: JSON.stringify });
const planOf = (parts) =>
  fc.record({
    table: is('facts'),
    shape: is('groups'),
    filters: some(filter, 0, 2),
    having: is([]),
    calendar: is({ today: TODAY, fiscalYearStart: 1 }),
    ...parts,
  });
const plans = fc.oneof(
  planOf({ fields: some(field, 0, 2), measures: some(measure, 1, 3) }),
  planOf({
    fields: some(field, 1, 2),
    measures: some(measure, 1, 2),
    having: some(node('compare', { of: total, comparator, to: fc.nat(9) }), 1, 1),
  }),
  planOf({
    fields: some(field, 1, 1),
    measures: some(total, 1, 2),
    calculation: node('share', { part: some(filter, 0, 2) }),
  }),
  fc
    .tuple(
      planOf({ fields: some(field, 2, 2), measures: some(measure, 1, 2) }),
      oneOf('ASC', 'DESC'),
      fc.integer({ min: 1, max: 3 }),
      fc.nat(1),
    )
    .map(([plan, direction, count, within]) => ({
      ...plan,
      order: { by: plan.measures[0], direction },
      limit: { count, ties: true, per: plan.fields.slice(0, within) },
    })),
);

const asSet = (result) =>
  rounded(result)
    .map((row) => JSON.stringify(row).toLowerCase())
    .sort();

test.each(
  ENGINES.flatMap((engine) => [
    [engine, true],
    [engine, false],
  ]),
)(
  'on %s, generated plans give what a naive evaluator does (whole table sampled: %s)',
  async (engine, complete) => {
    const profiled = await catalogOf(engine, 'facts');
    const catalog = {
      ...profiled,
      tables: profiled.tables.map((one) => ({ ...one, sample: { ...one.sample, complete } })),
    };
    const agrees = fc.asyncProperty(plans, async (plan) => {
      const { sql, hints } = compilePlan(plan, catalog, 'en');
      const result = await run(engine, 'facts', { sql });
      expect(result.message, sql).toBeNull();
      expect(asSet(result.rows), sql).toEqual(asSet(rowsOf(plan, table)));
      expect(hints).toHaveLength(result.columns.length);
    });
    await fc.assert(agrees, { seed: SEED + Number(complete), numRuns: 50, endOnFailure: true });
  },
);
