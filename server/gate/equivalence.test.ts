import fc from 'fast-check';
import { expect, it } from 'vitest';
import { effectivePolicy } from '@/lib/policy';
import { isProblem } from '@/lib/problem';
import type { QueryResult } from '@/server/engines/engine';
import { describeEngines, loadDatabase, ungoverned } from '@/server/engines/testing/databases';
import { govern } from './govern';
import { ATTRIBUTES, queries, worlds } from './testing/generated';
import { LIMITS } from './testing/shop';

const SEED = 20_260_301;

/** A query that names a hidden column must fail on both sides. */
const outcomeOf = (result: Promise<QueryResult>) =>
  result.then(
    ({ columns, rows }) => ({
      names: columns.map(({ name }) => name),
      rows: rows.map((row) => JSON.stringify(row)).sort(),
    }),
    (error) => {
      if (isProblem(error) && ['query_failed', 'unknown_column'].includes(error.code))
        return 'failed';
      throw error;
    },
  );

describeEngines('a governed query equals the same query on a stripped copy', (dialect) => {
  const [worldCount, numRuns] = dialect === 'trino' ? [2, 12] : [4, 60];

  it.each(
    fc
      .sample(worlds, { seed: SEED, numRuns: worldCount })
      .map((world, index) => ({ ...world, index })),
  )('under policy $index', async ({ whole, copy, role, index }) => {
    const [real, stripped] = await Promise.all([
      loadDatabase(dialect, whole),
      loadDatabase(dialect, copy),
    ]);
    try {
      const policy = effectivePolicy({ role, attributes: ATTRIBUTES });
      const scope = { dialect, tables: await real.engine.describe(), policy };
      let answered = 0;
      const property = fc.asyncProperty(queries, async (sql) => {
        const [governed, expected] = await Promise.all([
          outcomeOf(real.engine.run(await govern(sql, scope, LIMITS))),
          outcomeOf(stripped.engine.run(ungoverned(sql.replace(/;$/, '')))),
        ]);
        expect(governed).toEqual(expected);
        if (expected !== 'failed' && expected.rows.length > 0) answered++;
      });
      await fc.assert(property, { seed: SEED + index, numRuns });
      expect(answered).toBeGreaterThan(numRuns / 4);
    } finally {
      await Promise.all([real.close(), stripped.close()]);
    }
  });
});
