import { expect, it } from 'vitest';
import { describeEngines } from '@/server/engines/testing/databases';
import { honestQueries } from './testing/honest-queries';
import { SHOP, useDatabase } from './testing/shop';

const everyTableSwapped = {
  role: { tables: Object.fromEntries(Object.keys(SHOP).map((name) => [name, { rows: '1 = 1' }])) },
};

const inAnyOrder = (rows: unknown[]) => rows.map((row) => JSON.stringify(row)).sort();

describeEngines('honest analytics', (dialect) => {
  const { rows } = useDatabase(dialect);

  it.each(honestQueries(dialect))('%s', async (sql) => {
    const [plain, swapped] = await Promise.all([rows(sql), rows(sql, everyTableSwapped)]);
    expect(plain).not.toEqual([]);
    expect(inAnyOrder(swapped)).toEqual(inAnyOrder(plain));
  });
});
