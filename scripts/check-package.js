// Installs Askbook in other folders, from a tarball and from a git URL, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'askbook-package-'));
const SERVER_TIMEOUT_MS = 120_000;
const SALES = 'region,amount\nEast,100\nWest,50\nEast,25\n';
const QUESTION = 'total amount by region';
const ROWS = [
  ['East', 125],
  ['West', 50],
];

const run = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'], ...options });

async function setupLinkOf(server) {
  for await (const line of createInterface(server.stderr)) {
    const link = /http:\S+\/setup\S+/.exec(line);
    if (link) return new URL(link[0]);
    console.error(line);
  }
  throw new Error('The server ended without printing a setup link');
}

async function fetchOk(url, init) {
  const response = await fetch(url, init);
  assert.equal(response.status, 200, `${url} gave ${response.status}`);
  return response;
}

/** Only a question proves that the engines, which are native code, load in an installed server. */
async function checkQuery(bin, options, origin) {
  const email = 'admin@example.com';
  run(bin, ['user', 'add', email, '--role', 'admin'], { ...options, input: randomUUID() });
  const token = run(bin, ['token', 'create', email], options).trim();
  run(bin, ['dataset', 'add', 'sales', 'sales.csv'], options);
  const response = await fetchOk(new URL('/api/query', origin), {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ dataset: 'sales', question: QUESTION }),
  });
  const { rows, message } = await response.json();
  assert.deepEqual(rows, ROWS, message ?? undefined);
}

async function checkServe(bin, options) {
  const server = spawn(bin, ['serve', '--port', '0'], { ...options, timeout: SERVER_TIMEOUT_MS });
  const ended = once(server, 'exit');
  try {
    const link = await setupLinkOf(server);
    const page = await (await fetchOk(link)).text();
    const assets = page.match(/\/_next\/static\/[^"\\]+\.(js|css)/g) ?? [];
    assert.ok(assets.length > 0, 'The page loads no scripts');
    for (const asset of new Set(assets)) await fetchOk(new URL(asset, link));
    await fetchOk(new URL('/api/health', link));
    await checkQuery(bin, options, link.origin);
  } finally {
    server.kill();
    await ended;
  }
}

async function checkInstall(name, source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  writeFileSync(join(cwd, 'sales.csv'), SALES);
  run('npm', ['install', '--no-audit', '--no-fund', source], { cwd });

  const bin = join(cwd, 'node_modules', '.bin', 'askbook');
  const options = { cwd, env: { ...process.env, ASKBOOK_HOME: join(cwd, 'home') } };
  const answer = run(bin, ['ask', 'sales.csv', QUESTION, '--json', '--out', 'out'], options);
  assert.deepEqual(JSON.parse(answer).rows, ROWS);
  await checkServe(bin, options);
  console.log(`Installed from ${name}: ask, serve and the API work.`);
}

try {
  const packed = run('npm', ['pack', '--json', '--pack-destination', scratch], { cwd: root });
  await checkInstall('tarball', join(scratch, JSON.parse(packed)[0].filename));
  const commit = run('git', ['rev-parse', 'HEAD'], { cwd: root }).trim();
  await checkInstall('git', `git+${pathToFileURL(join(root, '.git'))}#${commit}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
