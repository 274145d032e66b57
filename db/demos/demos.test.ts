import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { demos } from './index';

const TODAY = '2028-02-29';
const folder = mkdtempSync(join(tmpdir(), 'askbook-demos-'));
let connection;
const rowsOf = async (sql) => (await connection.runAndReadAll(sql)).getRowsJS();
const answerTo = async (sql) => (await rowsOf(sql))[0][0];

beforeAll(async () => {
  connection = await (await DuckDBInstance.create()).connect();
  for (const [name, demo] of Object.entries(demos)) {
    for (const copy of [name, `${name}_again`]) {
      await demo.build(join(folder, copy), TODAY);
      await connection.run(`ATTACH '${join(folder, copy)}' AS ${copy} (READ_ONLY)`);
    }
  }
  await connection.run("SET search_path = 'shop,detector'");
});

afterAll(() => {
  connection.closeSync();
  rmSync(folder, { recursive: true });
});

test('each demo is one closed file', () => {
  expect(readdirSync(folder)).toEqual(['detector', 'detector_again', 'shop', 'shop_again']);
});

describe.each(Object.entries(demos))('%s', (name, { semanticModel: { tables } }) => {
  test('is the same when built twice', async () => {
    for (const table of Object.keys(tables)) {
      const [one, other] = [`FROM ${name}.${table}`, `FROM ${name}_again.${table}`];
      expect(await rowsOf(`(${one} EXCEPT ${other}) UNION (${other} EXCEPT ${one})`)).toEqual([]);
    }
  });

  test('has notes in both languages on exactly its tables and columns', async () => {
    const stored = await rowsOf(
      `SELECT table_name || '.' || column_name FROM duckdb_columns() WHERE database_name = '${name}'`,
    );
    const noted = Object.entries(tables).flatMap(([table, { columns }]) =>
      Object.keys(columns).map((column) => `${table}.${column}`),
    );
    expect(noted.sort()).toEqual(stored.flat().sort());
    for (const notes of Object.values(tables).flatMap((t) => [t, ...Object.values(t.columns)])) {
      expect(notes.description.en).toMatch(/^[A-Z]/);
      expect(notes.description.zh).toMatch(/\p{Script=Han}/u);
      expect(notes.synonyms[0]).toMatch(/\p{Script=Han}/u);
    }
  });

  test('has other words for exactly the values that it stores', async () => {
    for (const [table, { columns }] of Object.entries(tables)) {
      for (const [column, { values }] of Object.entries(columns).filter(([, c]) => c.values)) {
        const stored = await rowsOf(`SELECT DISTINCT ${column} FROM ${table}`);
        expect(Object.keys(values).sort()).toEqual(stored.flat().sort());
      }
    }
  });
});

test.each([
  [
    'every table has a primary key',
    "SELECT count(*) = 8 FROM duckdb_constraints() WHERE constraint_type = 'PRIMARY KEY' AND database_name IN ('shop', 'detector')",
  ],
  [
    'foreign keys are declared',
    "SELECT count(*) = 5 FROM duckdb_constraints() WHERE constraint_type = 'FOREIGN KEY' AND database_name IN ('shop', 'detector')",
  ],
  [
    'orders fill two years to today',
    `SELECT max(order_date) = '${TODAY}' AND count(DISTINCT order_date) = 730 FROM orders`,
  ],
  [
    'orders agree with their items',
    `SELECT bool_and((amount, units, amount + discount) IS NOT DISTINCT FROM (paid, pieces, listed)) FROM orders LEFT JOIN
      (SELECT order_id, sum(subtotal) paid, sum(quantity) pieces, sum(quantity * unit_price) listed FROM order_items GROUP BY 1) USING (order_id)`,
  ],
  [
    'refunds match statuses',
    "SELECT bool_and((refund_id IS NOT NULL) = (status IN ('refunded', 'cancelled'))) FROM orders LEFT JOIN refunds USING (order_id)",
  ],
  [
    'refunds follow and fit their orders',
    `SELECT bool_and(refund_amount <= amount AND refund_date BETWEEN order_date AND '${TODAY}') FROM refunds JOIN orders USING (order_id)`,
  ],
  [
    'nobody orders before signing up',
    'SELECT bool_and(signup_date <= order_date) FROM orders JOIN customers USING (customer_id)',
  ],
  [
    'customers are plainly made up',
    "SELECT bool_and(name LIKE 'Customer %' AND email LIKE '%@example.com' AND phone LIKE '000-%') FROM customers",
  ],
  [
    'the shop grows',
    `SELECT sum(amount) FILTER (order_date > DATE '${TODAY}' - 365) > 0.55 * sum(amount) FROM orders`,
  ],
  [
    'one product stands out for defects',
    "SELECT mode(product) = 'Wireless Earbuds' FROM refunds JOIN order_items USING (order_id) WHERE reason = 'Defective'",
  ],
  ['runs end today', `SELECT max(run_date) = '${TODAY}' FROM runs`],
  [
    'tubes sit on the tank',
    "SELECT bool_and(if(zone = 'barrel', abs(sqrt(x * x + y * y) - 4) < 0.01, abs(z) = 4)) FROM pmts",
  ],
  [
    'a tube fires once an event, and a dead one never',
    "SELECT count(*) = count(DISTINCT (event_number, pmt_id)) AND bool_and(status <> 'dead') FROM pmt_events JOIN pmts USING (pmt_id)",
  ],
  [
    'the trigger follows the charge',
    'SELECT bool_and(triggered = (charge >= 1.5)) FROM pmt_events',
  ],
  [
    'laser light reaches far tubes later',
    `SELECT corr(hit_time, sqrt(x * x + y * y + z * z)) > 0.4 FROM pmt_events JOIN pmts USING (pmt_id) JOIN runs USING (run_id)
      WHERE run_type = 'calibration' AND hit_time BETWEEN 60 AND 85`,
  ],
  [
    'cosmic muons light the bottom',
    "SELECT mode(zone) = 'bottom' FROM pmt_events JOIN pmts USING (pmt_id) JOIN runs USING (run_id) WHERE run_type = 'cosmic' AND zone <> 'barrel'",
  ],
])('%s', async (_, sql) => {
  expect(await answerTo(sql)).toBe(true);
});
