import { expect, type Page } from '@playwright/test';
import { addDataset, ask, cell, expectCells, openNotebook, typeSql } from './testing/actions';
import { test } from './testing/fixtures';

const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true });

async function startRun(page: Page, generator: string) {
  await page.getByRole('navigation').getByRole('link', { name: 'Evaluation' }).click();
  await page.getByRole('radiogroup', { name: 'Answered by' }).getByText(generator).click();
  await button(page, 'Start run').click();
}

test('a kept answer and a corrected one make a suite, whose runs show what broke', async ({
  page,
}) => {
  await openNotebook(page);
  await ask(page, 'total amount');
  await button(cell(page, 0), 'Add to suite').click();
  await expect(button(cell(page, 0), 'In the suite')).toBeVisible();
  await ask(page, 'total amount by product');
  await button(cell(page, 1), 'Wrong answer').click();
  await page.getByLabel('What was wrong?').fill('Leave out the <b>North</b>');
  await button(page, 'Send').click();
  await expect(button(page, 'Send')).toBeHidden();
  await page.reload();
  await expect(button(cell(page, 1), 'Wrong answer')).toHaveAttribute('aria-pressed', 'true');

  await page.getByRole('link', { name: 'Evaluation' }).click();
  await expect(page.getByText('No runs yet')).toBeVisible();
  await expect(page.getByText('Admin: Leave out the <b>North</b>')).toBeVisible();
  await button(page, 'Fix answer').click();
  const dialog = page.getByRole('dialog');
  await typeSql(
    dialog,
    "SELECT product, SUM(amount) FROM sales WHERE region <> 'North' GROUP BY 1 ORDER BY 2",
  );
  await button(dialog, 'Try it').click();
  await expectCells(dialog, ['Rice', '25', 'Tea', '150']);
  await button(dialog, 'Save to suite').click();
  await expect(page.getByText('Answers that get a thumbs-down wait here')).toBeVisible();

  await startRun(page, 'Gold SQL');
  await expect(page.getByText('2 of 2; 100.0% strictly')).toBeVisible();
  await startRun(page, 'Planner');
  await expect(page.getByText(/^1 of 2;/)).toBeVisible();
  await page.getByRole('tab', { name: 'Compare' }).click();
  await button(page.getByRole('region', { name: 'Broke (1)' }), /by product.*Wrong values/).click();
  const marked = (side) =>
    dialog.getByRole('region', { name: side }).getByRole('row', { name: /≠/ });
  await expect(marked('Expected')).toHaveText(/Rice25$/);
  await expect(marked('Actual')).toHaveText(/Rice32$/);
  await expect(dialog.getByRole('list', { name: 'Timeline' })).toContainText(/Generate.*Execute/);
});

test('a slow run can be cancelled', async ({ page }) => {
  const { request } = page;
  const { id } = await addDataset(request, { 'steps.csv': 'last\n3\n' });
  const goldSql = `WITH RECURSIVE up(n) AS (
    SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < (SELECT MAX(last) FROM steps)
  ) SELECT COUNT(*) FROM up`;
  const data = { question: 'count up', goldSql, after: [], today: '2026-01-01', ordered: false };
  await expect(await request.post(`/api/evaluation/suites/${id}`, { data })).toBeOK();
  await addDataset(request, { 'steps.csv': 'last\n2000000000\n' }, id);

  await page.goto('/');
  await startRun(page, 'Gold SQL');
  await expect(page.getByText('Running: 0 of 1 cases')).toBeVisible();
  await button(page, 'Cancel run').click();
  await expect(page.getByText('Cancelled after 0 of 1 cases')).toBeVisible();
});

test('a case is written, kept through a refusal, downloaded and deleted', async ({ page }) => {
  const { id } = await addDataset(page.request);
  await page.goto(`/evaluation/suites/${id}`);
  await button(page, 'Add case').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Question').fill('profit by region');
  await typeSql(dialog, 'SELECT profit FROM sales');
  await button(dialog, 'Save to suite').click();
  await expect(dialog.getByRole('alert').filter({ hasText: 'profit' })).toBeVisible();
  await dialog.getByLabel('it should be declined').check();
  await button(dialog, 'Save to suite').click();

  const link = await page.getByRole('link', { name: 'Download' }).getAttribute('href');
  const line = await (await page.request.get(link)).json();
  expect(line).toMatchObject({ dataset: 'sales', question: 'profit by region', gold_sql: null });
  await button(page, 'Delete case').click();
  await button(dialog, 'Delete').click();
  await expect(page.getByText('No cases yet')).toBeVisible();
});
