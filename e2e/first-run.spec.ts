import { expect } from '@playwright/test';
import {
  ask,
  cell,
  dropFiles,
  expectCells,
  expectSaved,
  file,
  prompt,
  SALES,
  typeSql,
} from './testing/actions';
import { ADMIN, firstRunTest, test } from './testing/fixtures';

firstRunTest(
  'from an empty home to a notebook that outlives a restart',
  async ({ page, server }) => {
    const link = await server.setupLink();
    await page.goto(link);
    await page.getByLabel('Name').fill(ADMIN.name);
    await page.getByLabel('Email').fill(ADMIN.email);
    await page.getByLabel('Password').fill(ADMIN.password);
    await page.getByRole('button', { name: 'Create account' }).click();

    await dropFiles(page, file('sales.csv', SALES));
    await expect(prompt(page)).toBeFocused();
    await expect(
      page.getByRole('region', { name: 'Try asking' }).getByRole('button').first(),
    ).toBeVisible();

    await ask(page, 'total amount by region');
    await expectCells(cell(page, 0), ['East', '125', 'West', '50', 'North', '7']);
    await ask(page, '各product的amount合计');
    await expectCells(cell(page, 1), ['Tea', '150', 'Rice', '32']);

    await cell(page, 0).getByRole('button', { name: 'SQL', exact: true }).click();
    await typeSql(
      cell(page, 0),
      'SELECT region, MAX(amount) AS most FROM sales GROUP BY 1 ORDER BY 2',
    );
    await expectCells(cell(page, 0), ['North', '7', 'West', '50', 'East', '100']);
    await page.getByLabel('Notebook title').fill('Sales review');
    await expectSaved(page);

    await server.stop();
    await server.start();
    await page.reload();

    await expect(page.getByLabel('Notebook title')).toHaveValue('Sales review');
    await expectCells(cell(page, 0), ['North', '7', 'West', '50', 'East', '100']);
    await expect(cell(page, 0).getByRole('figure').locator('svg')).toContainText('West');
    await expect(cell(page, 1).getByRole('textbox')).toHaveValue('各product的amount合计');
    await expectCells(cell(page, 1), ['Tea', '150', 'Rice', '32']);

    await page.getByRole('button', { name: 'Reset to the question’s SQL' }).click();
    await expectCells(cell(page, 0), ['East', '125', 'West', '50', 'North', '7']);
    expect(server.log).not.toContain('/setup');
    await page.goto(link);
    await expect(page).toHaveURL('/');
  },
);

test('signing out ends the cookie, and only the right password signs in', async ({
  page,
  context,
}) => {
  await page.goto('/');
  const cookies = await context.cookies();
  await page.getByRole('button', { name: ADMIN.name }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/sign-in');
  await context.addCookies(cookies);
  expect((await page.request.get('/api/notebooks')).status()).toBe(401);

  await page.getByLabel('Email').fill(ADMIN.email.toUpperCase());
  await page.getByLabel('Password').fill('not the password');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByText('The email or password is not right.')).toBeVisible();
  await page.getByLabel('Password').fill(ADMIN.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByText('Drop files here')).toBeVisible();
});

test.describe('in a Chinese browser on a phone', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 375, height: 720 } });

  test('a demo answers a suggestion, and the language can be changed', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('button', { name: '网店示例' }).click();
    await page.getByRole('region', { name: '试着问问' }).getByRole('button').first().click();
    await expect(cell(page, 0)).toContainText('规划器');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

    await page.getByRole('button', { name: '导航' }).click();
    await page.getByRole('button', { name: '语言' }).click();
    await page.getByRole('menuitem', { name: 'English' }).click();
    await expect(page.getByRole('link', { name: 'Home' })).toBeVisible();
    await page.reload();
    await expectSaved(page);
  });
});
