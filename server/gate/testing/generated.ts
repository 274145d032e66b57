import fc from 'fast-check';
import type { RoleEntry } from '@/lib/policy';
import type { Value } from '@/lib/values';
import type { TestTable, TestTables } from '@/server/engines/testing/tables';

const NAMES = ['alpha', 'beta', 'gamma'];
const COLUMNS = { id: 'integer', k: 'integer', n: 'integer', s: 'text', t: 'text' } as const;
const WORDS = ['east', 'west', "o'k", '7', '东'];

type Row = Record<keyof typeof COLUMNS, Value>;

const number = fc.integer({ min: 0, max: 4 });
const word = fc.constantFrom(...WORDS);
const quoted = word.map((text) => `'${text.replace("'", "''")}'`);
const orNull = <Cell>(cell: fc.Arbitrary<Cell>) => fc.option(cell, { freq: 6 });

const rows = fc
  .array(fc.record({ k: orNull(number), n: orNull(number), s: orNull(word), t: orNull(word) }), {
    minLength: 6,
    maxLength: 10,
  })
  .map((cells) => cells.map((row, id): Row => ({ id, ...row })));

export const ATTRIBUTES = { word: "o'k" };

/** Each filter as SQL, and as a test that owes nothing to the gate or to an engine. */
const filter = fc.constantFrom<[string | undefined, (row: Row) => boolean]>(
  [undefined, () => true],
  ['k >= 2', ({ k }) => k !== null && Number(k) >= 2],
  ["s = 'east' OR n < 3", ({ s, n }) => s === 'east' || (n !== null && Number(n) < 3)],
  ['NOT t = :user.word', ({ t }) => t !== null && t !== ATTRIBUTES.word],
  ['n IS NULL OR id IN (1, 2, 5)', ({ n, id }) => n === null || [1, 2, 5].includes(Number(id))],
  ['s = :user.missing OR id > 0', () => false],
);

const table = fc.record({
  rows,
  filter,
  mask: fc.subarray(['k', 'n', 's']),
  hide: fc.subarray(['t']),
});

function stored(cells: Row[], hide: string[] = [], mask: string[] = []): TestTable {
  const columns = Object.entries(COLUMNS).filter(([name]) => !hide.includes(name));
  const cellOf = (row: Row, name: string, type: string) => {
    if (!mask.includes(name)) return row[name as keyof Row];
    return type === 'text' ? '***' : null;
  };
  return {
    columns: Object.fromEntries(columns),
    rows: cells.map((row) => columns.map(([name, type]) => cellOf(row, name, type))),
  };
}

/** A database, a role, and a copy of the database with only what the role may see left in it. */
export const worlds = fc.tuple(table, table, table).map((tables) => {
  const each = <Entry>(entry: (table: (typeof tables)[0]) => Entry) =>
    Object.fromEntries(tables.map((table, index) => [NAMES[index], entry(table)]));
  const whole: TestTables = each(({ rows }) => stored(rows));
  const copy: TestTables = each(({ rows, filter, hide, mask }) =>
    stored(rows.filter(filter[1]), hide, mask),
  );
  const role: RoleEntry = {
    tables: each(({ filter, hide, mask }) => ({ rows: filter[0], hide, mask })),
  };
  return { whole, copy, role };
});

const name = fc.constantFrom(...NAMES);
const fill = (template: TemplateStringsArray, ...parts: fc.Arbitrary<unknown>[]) =>
  fc.tuple(...parts).map((values) => String.raw(template, ...values));
const oneOf = fc.constantFrom;
const KEPT = 'id, k, n, s';

/** Every `relation` has the columns that no role hides, so relations compose freely. */
const { query } = fc.letrec<Record<'source' | 'condition' | 'relation' | 'query', string>>(
  (tie) => ({
    source: fc.oneof(
      { maxDepth: 2, depthIdentifier: 'sql' },
      name,
      name,
      fill`(${tie('relation')})`,
    ),
    condition: fc.oneof(
      { maxDepth: 2, depthIdentifier: 'sql' },
      fill`x.${oneOf('id', 'k', 'n')} ${oneOf('<', '>=', '<>')} ${number}`,
      fill`x.s ${oneOf('=', '<>')} ${quoted} OR x.n IS NULL`,
      fill`x.id ${oneOf('IN', 'NOT IN')} (SELECT k FROM ${tie('source')} y)`,
      fill`${oneOf('', 'NOT ')}EXISTS (SELECT 1 FROM ${tie('source')} y WHERE y.id = x.k)`,
      fill`x.id >= (SELECT COUNT(s) / 2 FROM ${name})`,
    ),
    relation: fc.oneof(
      fill`SELECT ${oneOf(KEPT, `DISTINCT ${KEPT}`)} FROM ${tie('source')} x WHERE ${tie('condition')}`,
      fill`SELECT x.id, y.k, x.n, y.s FROM ${tie('source')} x ${oneOf('', 'LEFT', 'RIGHT')} JOIN ${tie('source')} AS y ON ${oneOf('x.k = y.id', 'x.id = y.id', 'x.s = y.s')}`,
      fill`SELECT ${oneOf(KEPT)} FROM ${name} ${oneOf('UNION', 'UNION ALL', 'EXCEPT', 'INTERSECT')} SELECT ${oneOf(KEPT)} FROM ${tie('source')} x`,
      fill`SELECT MIN(id) AS id, k, COUNT(n) AS n, s FROM ${tie('source')} x GROUP BY k, s`,
      fill`SELECT id, k, RANK() OVER (PARTITION BY s ORDER BY n) AS n, s FROM ${tie('source')} x`,
      fill`SELECT ${oneOf(KEPT)} FROM ${name} ORDER BY n, id LIMIT 3`,
      // The CTE takes a table's name, and so hides it from part of the query.
      fill`WITH ${oneOf('alpha', 'beta')} AS (SELECT * FROM gamma x WHERE x.id <> ${number}) SELECT ${oneOf(KEPT)} FROM ${tie('source')} x`,
    ),
    query: fc.oneof(
      { arbitrary: tie('relation'), weight: 5 },
      fill`SELECT * FROM ${name} x /* ${name} */ WHERE ${tie('condition')};`,
      fill`SELECT ${oneOf('t', 'MAX(t)', 'COUNT(*)')} FROM ${name}`,
      fill`SELECT id FROM ${name} WHERE t = ${quoted}`,
    ),
  }),
);

export const queries = query;
