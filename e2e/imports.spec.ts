import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  addDataset,
  dropFiles,
  expectCells,
  file,
  pickFiles,
  prompt,
  runSql,
  SALES,
} from './testing/actions';
import { test } from './testing/fixtures';

const largeCsv = (rows: number) => `id,note\n${`1,${'x'.repeat(97)}\n`.repeat(rows)}`;

test('a file past 10 MiB arrives whole', async ({ page }) => {
  await page.goto('/');
  await dropFiles(page, file('large.csv', largeCsv(120_000)));
  const count = await runSql(page, 'SELECT COUNT(*) AS n FROM large');
  await expect(count.getByRole('definition')).toHaveText('120,000');
});

test('an upload shows its progress, and cancelling it leaves nothing', async ({
  page,
  context,
  server,
}) => {
  await page.goto('/');
  const network = await context.newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 200_000,
  });
  const uploads = () =>
    readdirSync(server.home, { recursive: true, withFileTypes: true }).filter(
      (entry) => entry.isFile() && entry.parentPath !== server.home,
    );

  await dropFiles(page, file('slow.csv', largeCsv(100_000)));
  await expect(page.getByRole('progressbar', { name: 'Uploading slow.csv' })).toHaveAttribute(
    'aria-valuenow',
    /^[1-9]\d?(\.|$)/,
  );
  expect(uploads()).toHaveLength(1);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(uploads).toEqual([]);
});

test('the preview says what was left out, asks what is ambiguous, and takes corrections', async ({
  page,
}) => {
  const report = 'Monthly report\n\nday,code,amount\n03/04/2026,11,5\n05/06/2026,12,6\nTotal,,11\n';
  await page.goto('/');
  await dropFiles(page, file('report.csv', report));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Monthly report');
  await expect(dialog.getByLabel('Header row')).toHaveValue('3');
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled();

  await dialog.getByRole('button', { name: /^Day/ }).click();
  await expectCells(dialog, ['2026-04-03', '11', '5', '2026-06-05', '12', '6']);
  await dialog.getByLabel('Type of code').selectOption('text');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expectCells(await runSql(page, `SELECT code, day FROM report WHERE code LIKE '%2'`), [
    '12',
    '2026-06-05',
  ]);
});

test('the header row can be changed', async ({ page }) => {
  await page.goto('/');
  await dropFiles(page, file('pairs.csv', 'Pairs\n\na,b\nc,d\ne,f\n'));
  await page.getByLabel('Header row').fill('4');
  await page.keyboard.press('Enter');
  await expectCells(page.getByRole('dialog'), ['e', 'f']);
});

test('several files form one dataset', async ({ page }) => {
  await page.goto('/');
  await dropFiles(page, [
    file('sales.csv', SALES),
    file('regions.csv', 'region,lead\nEast,A\nWest,B\n'),
  ]);
  await expect(prompt(page)).toBeVisible();
  const joined = await runSql(
    page,
    'SELECT SUM(amount) AS n FROM sales JOIN regions USING (region)',
  );
  await expect(joined.getByRole('definition')).toHaveText('175');
});

test('rows can be appended, and a file replaced, under the same table name', async ({ page }) => {
  const { id } = await addDataset(page.request);
  const oneRow = 'region,product,amount,placed\nSouth,Tea,1,2026-04-01\n';
  await page.goto(`/datasets/${id}`);
  await pickFiles(page.getByRole('button', { name: 'Append rows' }), file('april.csv', oneRow));
  await page.getByRole('button', { name: 'Update dataset' }).click();
  await expect(page.getByRole('main')).toContainText('5 rows, 4 columns');

  await page.getByRole('tab', { name: 'Files' }).click();
  await pickFiles(page.getByRole('button', { name: 'Replace' }).first(), file('fixed.csv', oneRow));
  await page.getByRole('button', { name: 'Update dataset' }).click();
  await page.getByRole('tab', { name: 'Tables' }).click();
  await expect(page.getByRole('main')).toContainText('2 rows, 4 columns');
  await expect(page.getByRole('heading', { name: 'sales', level: 2 })).toBeVisible();
});
