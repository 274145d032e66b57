import { expect, it } from 'vitest';
import type { RoleEntry } from '@/lib/policy';
import { describeEngines } from '@/server/engines/testing/databases';
import { checkPolicy, describeViews, type PolicyDraft } from './check-policy';
import { EAST, SHOP, useDatabase } from './testing/shop';

describeEngines('checking a policy', (dialect) => {
  const { loaded } = useDatabase(dialect, SHOP, ['CREATE VIEW native AS SELECT id FROM orders']);
  const check = (draft: PolicyDraft) => checkPolicy(draft, loaded.database.engine, loaded.tables);
  const views = {
    sums: { sql: 'SELECT region, COUNT(*) AS n FROM large GROUP BY region' },
    large: { sql: 'SELECT * FROM orders WHERE amount > 50;' },
  };

  it('finds nothing wrong with a sound one', async () => {
    const own = {
      tables: { sums: { rows: 'region = :user.region' }, customers: { unmask: ['phone'] } },
    };
    expect(
      await check({ views, roles: { east: EAST.role, analyst: { tables: 'all' }, own } }),
    ).toEqual([]);
  });

  it('describes views as tables', async () => {
    const {
      views: [sums],
    } = await describeViews(views, loaded.database.engine, loaded.tables);
    expect(sums).toMatchObject({
      name: 'sums',
      reads: ['large', 'orders'],
      columns: [
        { name: 'region', type: 'text' },
        { name: 'n', type: 'integer' },
      ],
    });
  });

  it.each<[RoleEntry['tables'], string]>([
    [{ order: {} }, 'policy_unknown_table'],
    [{ orders: { hide: ['Ref'] } }, 'policy_unknown_column'],
    [{ orders: { unmask: ['phone'] } }, 'policy_unknown_column'],
    [{ orders: { rows: "zone = 'East'" } }, 'query_failed'],
    [{ orders: { rows: 'zone = :user.zone' } }, 'query_failed'],
    [{ orders: { rows: 'region =' } }, 'sql_syntax'],
    [{ orders: { rows: '1 = 0) OR (1 = 1' } }, 'sql_syntax'],
    [{ orders: { rows: 'id IN (SELECT id FROM nowhere)' } }, 'unknown_table'],
    [{ orders: { rows: 'version() IS NULL' } }, 'function_denied'],
    [{ orders: { mask: ['ref'] }, native: {} }, 'policy_untrusted_view'],
  ])('refuses %j', async (tables, code) => {
    const problems = await check({ roles: { sales: { tables } } });
    expect(problems).toMatchObject([{ code, kind: 'invalid' }]);
    expect(problems[0]?.message).toMatch(/^Role “sales”, table “\w+”: /);
  });

  it.each([
    ['a', 'SELECT * FROM a', 'view_cycle'],
    ['a', 'SELECT absent FROM orders', 'query_failed'],
    ['a', 'DELETE FROM orders', 'not_a_query'],
    ['Orders', 'SELECT 1 AS one', 'view_name_taken'],
  ])('refuses the view %s: %s', async (name, sql, code) => {
    const problems = await check({ views: { [name]: { sql } } });
    expect(problems).toMatchObject([{ code, kind: 'invalid' }]);
    expect(problems[0]?.in('zh')).toContain(`视图“${name}”：`);
  });
});
