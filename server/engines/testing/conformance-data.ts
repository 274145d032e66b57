import type { DialectName } from '@/lib/catalog/types';
import type { TestTables } from './tables';

export const TIME_ZONE = 'America/New_York';

export const TABLES: TestTables = {
  customers: {
    columns: { id: 'integer', name: 'text', segment: 'text' },
    rows: [
      [1, "O'Hara", 'Retail'],
      [2, 'Back\\slash', 'Retail'],
      [3, 'Cobalt', 'Trade'],
    ],
    primaryKey: ['id'],
  },
  sales: {
    columns: {
      id: 'integer',
      customer_id: 'integer',
      region: 'text',
      amount: 'decimal',
      quantity: 'integer',
      sold_on: 'date',
      refunded: 'boolean',
    },
    rows: [
      [1, 1, 'East', '10.10', 1, '2025-12-28', false],
      [2, 1, 'East', '20.20', 2, '2025-12-29', true],
      [3, 2, 'West', '5.25', 7, '2026-01-04', false],
      [4, 2, 'West', null, 4, '2026-03-31', false],
      [5, 3, 'North', null, 3, '2026-04-01', true],
      [6, 3, null, '100.0001', 3, '2026-04-01', null],
    ],
    primaryKey: ['id'],
  },
  transfers: {
    columns: { id: 'integer', bytes: 'bigint' },
    rows: [
      [1, '9007199254740993'],
      [2, 2],
    ],
    primaryKey: ['id'],
  },
  // New York's clocks go forward at 07:00 UTC on 8 March, and back at 06:00 UTC on 1 November.
  visits: {
    columns: { id: 'integer', visited_at: 'instant' },
    rows: [
      [1, '2026-01-01 04:30:00'],
      [2, '2026-03-08 06:30:00'],
      [3, '2026-03-08 07:30:00'],
      [4, '2026-03-09 04:30:00'],
      [5, '2026-04-01 03:30:00'],
      [6, '2026-11-01 05:30:00'],
      [7, '2026-11-01 06:30:00'],
    ],
    primaryKey: ['id'],
  },
  // A clock reading belongs to no zone, even one that New York's clocks skipped.
  alarms: {
    columns: { id: 'integer', raised_at: 'timestamp' },
    rows: [
      [1, '2026-03-08 02:30:00'],
      [2, '2026-03-31 23:59:59.999999'],
    ],
    primaryKey: ['id'],
  },
  tickets: {
    columns: { id: 'integer', tag: 'text', link_code: 'text' },
    rows: ['bug', 'bug', 'bug', 'bug', 'Bug', 'Bug', 'Bug', 'büg', 'büg', 'bug '].map((tag, id) => [
      id,
      tag,
      ['a7Q', 'A7q', 'a7q', 'ä7q'][id % 4],
    ]),
    primaryKey: ['id'],
  },
  'Price List': {
    columns: { group: 'text', 'Unit Price': 'decimal', netWeight: 'double' },
    rows: [
      ['Tools', '1.5', 0.25],
      ['Tools', '2.5', 0.5],
      ['Toys', '8', 2],
    ],
  },
  门店: {
    columns: { 城市: 'text', 面积: 'integer' },
    rows: [
      ['苏州', 40],
      ['苏州', 60],
      ['成都', 30],
    ],
  },
};

/** What `mysql_tzinfo_to_sql` would load for the zone, cut down to the year of the data. */
export const STATEMENTS: Partial<Record<DialectName, string[]>> = {
  mysql: [
    "INSERT IGNORE INTO mysql.time_zone VALUES (9000, 'N')",
    `INSERT IGNORE INTO mysql.time_zone_transition_type
     VALUES (9000, 0, -18000, 0, 'EST'), (9000, 1, -14400, 1, 'EDT')`,
    `INSERT IGNORE INTO mysql.time_zone_transition VALUES
     (9000, UNIX_TIMESTAMP('2026-03-08 07:00:00'), 1), (9000, UNIX_TIMESTAMP('2026-11-01 06:00:00'), 0)`,
    `INSERT IGNORE INTO mysql.time_zone_name VALUES ('${TIME_ZONE}', 9000)`,
  ],
};
