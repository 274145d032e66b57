import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openLooseFile } from '@/server/datasets/loose-file';
import { answer } from '@/server/pipeline/answer';
import { testFolder, testWorkspace } from '@/server/testing/workspace';

const workspace = testWorkspace();
const path = join(testFolder(), 'shop.db');

test('a view that cannot be read does not stop the search for a value', async () => {
  new Database(path)
    .exec(`CREATE TABLE sales (region TEXT, amount INTEGER);
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
      INSERT INTO sales SELECT 'A' || i, 1 FROM n;
      INSERT INTO sales VALUES ('Zanzibar', 7);
      CREATE VIEW broken AS SELECT CAST(json_extract(region, '$.a') AS TEXT) AS label FROM sales`)
    .close();
  const { dataset } = await openLooseFile(workspace, path);
  const ask = (question) => answer(workspace, { dataset, input: { question } });
  expect((await ask('total amount in Zanzibar')).rows).toEqual([[7]]);
  expect((await ask('total amount in Atlantis')).status).toBe('not_understood');
});
