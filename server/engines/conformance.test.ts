import { afterAll, beforeAll, expect, it } from 'vitest';
import { semanticModelSchema } from '@/lib/catalog/semantic-model';
import { RunningSource } from '@/server/datasets/running-source';
import { answer } from '@/server/pipeline/answer';
import { testWorkspace } from '@/server/testing/workspace';
import { STATEMENTS, TABLES, TIME_ZONE } from './testing/conformance-data';
import { describeEngines, loadDatabase } from './testing/databases';

/** Each question, and the rows of its answer in order, worked out from the data. */
// biome-ignore format: one case a line
const QUESTIONS = [
  // Numbers
  ['total amount', [[135.5501]]],
  ['total amount in East', [[30.3]]],
  ['total bytes', [['9007199254740995']]],
  ['maximum bytes', [['9007199254740993']]],
  ['average quantity', [[20 / 6]]],
  ['average amount in West', [[5.25]]],
  ['median quantity', [[3]]],
  ['median quantity in West', [[5.5]]],
  ['median unit price by group', [['Toys', 8], ['Tools', 2]]],
  ['share of quantity by region', [['West', 11, 0.55], ['East', 3, 0.15], ['North', 3, 0.15], [null, 3, 0.15]]],

  // NULL comes last in both directions
  ['total amount by region', [[null, 100.0001], ['East', 30.3], ['West', 5.25], ['North', null]]],
  ['bottom 2 regions by total amount', [['West', 5.25], ['East', 30.3]]],
  ['how many sales are not in East', [[4]]],

  // Dates
  ['total quantity by day', [['2025-12-28', 1], ['2025-12-29', 2], ['2026-01-04', 7], ['2026-03-31', 4], ['2026-04-01', 6]]],
  ['total quantity by week', [['2025-12-22', 1], ['2025-12-29', 9], ['2026-03-30', 10]]],
  ['total quantity by month', [['2025-12', 3], ['2026-01', 7], ['2026-03', 4], ['2026-04', 6]]],
  ['total quantity by quarter', [['2025-Q4', 3], ['2026-Q1', 11], ['2026-Q2', 6]]],
  ['total quantity by year', [[2025, 3], [2026, 17]]],
  ['total quantity last quarter', [[11]]],
  ['running total of quantity by year', [[2025, 3, 3], [2026, 17, 20]]],

  ['month over month growth of quantity', [['2025-12', 3, null], ['2026-01', 7, 4 / 3], ['2026-03', 4, null], ['2026-04', 6, 0.5]]],
  ['median quantity by year', [[2025, 1.5], [2026, 3.5]]],
  ['running total of quantity by month', [['2025-12', 3, 3], ['2026-01', 7, 10], ['2026-03', 4, 14], ['2026-04', 6, 20]]],
  ['total quantity by weekday', [[1, 2], [2, 4], [3, 6], [7, 8]]],

  ['running total of quantity by region and year', [['East', 2025, 3, 3], ['North', 2026, 3, 3], ['West', 2026, 11, 11], [null, 2026, 3, 3]]],
  ['median quantity by region', [['West', 5.5], ['North', 3], [null, 3], ['East', 1.5]]],

  // Instants, in the dataset's zone
  ['number of visits by hour', [['2025-12-31T23:00:00', 1], ['2026-03-08T01:00:00', 1], ['2026-03-08T03:00:00', 1], ['2026-03-09T00:00:00', 1], ['2026-03-31T23:00:00', 1], ['2026-11-01T01:00:00', 2]]],
  ['number of visits by day', [['2025-12-31', 1], ['2026-03-08', 2], ['2026-03-09', 1], ['2026-03-31', 1], ['2026-11-01', 2]]],
  ['number of visits by week', [['2025-12-29', 1], ['2026-03-02', 2], ['2026-03-09', 1], ['2026-03-30', 1], ['2026-10-26', 2]]],
  ['number of visits by month', [['2025-12', 1], ['2026-03', 4], ['2026-11', 2]]],
  ['number of visits by quarter', [['2025-Q4', 1], ['2026-Q1', 4], ['2026-Q4', 2]]],
  ['number of visits by year', [[2025, 1], [2026, 6]]],
  ['how many visits in March 2026', [[4]]],
  ['list visits in 2025', [[1, '2025-12-31T23:30:00']]],

  // Clock readings, which no zone shifts
  ['number of alarms by hour', [['2026-03-08T02:00:00', 1], ['2026-03-31T23:00:00', 1]]],
  ['how many alarms in March 2026', [[2]]],

  // Text and names. Categories merge across case and padding, but not accents; codes never do.
  ['number of tickets by tag sorted by tag', [['bug', 8], ['büg', 2]]],
  ['which tag has the most tickets', [['bug', 8]]],
  ['number of sales by region and year', [['East', 2025, 2], ['North', 2026, 1], ['West', 2026, 2], [null, 2026, 1]]],
  ['number of tickets by tag', [['bug', 8], ['büg', 2]]],
  ['how many distinct tags', [[2]]],
  ['how many distinct link codes', [[4]]],
  ['how many tickets with tag büg', [[2]]],
  ['how many sales are refunded', [[2]]],
  ["how many customers with name O'Hara", [[1]]],
  ['how many customers with name Back\\slash', [[1]]],
  ['total net weight by group', [['Toys', 2], ['Tools', 0.75]]],
  ['各城市的面积合计', [['苏州', 100], ['成都', 30]]],
  ['苏州的平均面积', [[50]]],
];

const workspace = testWorkspace();

describeEngines('the same answers', (dialect) => {
  let database;
  let source;
  const ask = (input) =>
    answer(workspace, {
      dataset: source.dataset,
      input,
      generator: 'planner',
      today: '2026-05-09',
    });

  // SQLite has no decimal type. It adds doubles, which are good for 15 digits.
  const rounded = (cell) => (typeof cell === 'number' ? Number(cell.toPrecision(15)) : cell);
  const comparable = (rows) => (dialect === 'sqlite' ? rows.map((row) => row.map(rounded)) : rows);

  beforeAll(async () => {
    const statements = STATEMENTS[dialect];
    database = await loadDatabase(dialect, TABLES, { timeZone: TIME_ZONE, statements });
    const settings = { name: 'shop', timeZone: TIME_ZONE, fiscalYearStart: 1 };
    source = new RunningSource(database.engine, settings, semanticModelSchema.parse({}));
  });
  afterAll(async () => {
    await source.close();
    await database.close();
  });

  it.each(QUESTIONS)('%s', async (question, expected) => {
    const { status, message, sql, rows } = await ask({ question });
    expect(status, `${message}\n${sql}`).toBe('success');
    expect(comparable(rows), sql).toEqual(comparable(expected));
  });

  it('gives typed SQL the same values, and instants in the dataset’s zone', async () => {
    const { rows } = await ask({
      sql: `SELECT t.bytes, s.amount, s.sold_on, s.refunded, v.visited_at, a.raised_at
            FROM transfers t, sales s, visits v, alarms a
            WHERE t.id = 1 AND s.id = 2 AND v.id = 3 AND a.id = 2`,
    });
    expect(rows).toEqual([
      [
        '9007199254740993',
        20.2,
        '2025-12-29',
        true,
        '2026-03-08T03:30:00',
        '2026-03-31T23:59:59.999999',
      ],
    ]);
  });

  it('cuts a listing, and still gives its true length', async () => {
    const sql = 'SELECT a.id FROM tickets a, tickets b, tickets c, tickets d';
    const { rows, truncated, total_rows } = await ask({ sql });
    expect([rows.length, truncated, total_rows]).toEqual([1_000, true, 10_000]);
  });
});
