import { once } from 'node:events';
import { createServer } from 'node:http';
import { type Browser, expect, type Page } from '@playwright/test';
import { ask, cell, openNotebook } from './testing/actions';
import { ADMIN, test } from './testing/fixtures';

/** The admin's sign-in, in a browser where a blocked script or request does not fail the test. */
async function unwatched(browser: Browser, page: Page) {
  const storageState = await page.context().storageState();
  return (await browser.newContext({ storageState })).newPage();
}

test('a page of another origin can neither post as the user nor frame the app', async ({
  page,
  browser,
  server,
}) => {
  // Another port is the same site, so the cookie does travel, and only the origin check is left.
  const other = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html').end(`
      <iframe src="${server.origin}/account"></iframe>
      <form method="post" enctype="text/plain" action="${server.origin}/api/tokens">
        <input name='{"name": "forged", "rest": "' value='"}'><button>Send</button>
      </form>`);
  });
  await once(other.listen(0, '127.0.0.1'), 'listening');
  try {
    const visitor = await unwatched(browser, page);
    const framing = visitor.waitForEvent('console', (line) => /frame-ancestors/.test(line.text()));
    await visitor.goto(`http://127.0.0.1:${other.address().port}`);
    await framing;
    await expect(visitor.frameLocator('iframe').getByText(ADMIN.email)).toHaveCount(0);
    await visitor.getByRole('button').click();
    await expect(visitor.locator('body')).toContainText('cross_origin');
    expect(await (await page.request.get('/api/tokens')).json()).toEqual([]);
  } finally {
    other.close();
    other.closeAllConnections();
  }
});

test('markup that got into a page could run no script', async ({ page, browser }) => {
  const visitor = await unwatched(browser, page);
  const policyOf = async () => (await visitor.goto('/')).headers()['content-security-policy'];
  const policy = await policyOf();
  expect(policy).toMatch(/default-src 'self'; script-src 'self' 'nonce-[^']+';/);
  expect(await policyOf()).not.toBe(policy);

  const blocked = await visitor.evaluate(() => {
    const violation = new Promise((done) => {
      addEventListener('securitypolicyviolation', (event) => done(event.violatedDirective));
    });
    document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="window.ran = true">');
    return violation;
  });
  expect(blocked).toBe('script-src-attr');
  expect(await visitor.evaluate('window.ran')).toBeUndefined();
});

test('Markdown links lead nowhere that runs code', async ({ page }) => {
  await openNotebook(page);
  await page.getByRole('button', { name: 'Add text' }).click();
  await page.keyboard.insertText(
    '[a](javascript:alert(1)) ![b](JaVaScRiPt:alert(1)) [c](data:text/html,x) [safe](/account)',
  );
  await page.keyboard.press('Shift+Enter');
  await expect(page.getByRole('link', { name: 'safe' })).toHaveAttribute('href', '/account');
  const targets = await cell(page, 0)
    .locator('a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
  expect(targets.join(' ')).not.toMatch(/script:|data:/i);
});

test('a chart spec loads nothing and compiles no code, even when it asks to', async ({ page }) => {
  const layerOf = (data) => ({ data, mark: 'text', encoding: { text: { field: 'status' } } });
  const spec = {
    usermeta: { embedOptions: { ast: false, loader: {} } },
    layer: [layerOf({ url: '/api/health' }), layerOf({ values: [{ status: 'drawn' }] })],
  };
  await page.route('**/runs', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<=event: result\ndata: ).*/, (answer) =>
      JSON.stringify({ ...JSON.parse(answer), chart: { kind: 'bar', spec } }),
    );
    await route.fulfill({ response, body });
  });
  const requested = [];
  page.on('request', (request) => requested.push(new URL(request.url()).pathname));

  await openNotebook(page);
  await ask(page, 'total amount by region');
  await expect(cell(page, 0).getByRole('figure').locator('svg')).toHaveText('drawn');
  expect(requested).not.toContain('/api/health');
});
