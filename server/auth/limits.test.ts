import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { Limits } from './limits';

afterEach(() => vi.useRealTimers());

const codeOf = (guess) => guess.then(String, (problem) => problem.code);

test('a flood from many emails and addresses hashes one at a time, and the rest is refused', async () => {
  const limits = new Limits();
  let running = 0;
  let mostAtOnce = 0;
  const hash = vi.fn(async () => {
    mostAtOnce = Math.max(mostAtOnce, ++running);
    await setImmediate();
    running--;
    return false;
  });
  const guess = (n) => codeOf(limits.guess({ email: `${n}@x`, client: `${n}` }, hash));
  const outcomes = await Promise.all(Array.from({ length: 1_000 }, (_, n) => guess(n)));
  expect([mostAtOnce, hash.mock.calls.length]).toEqual([1, 16]);
  expect(new Set(outcomes.slice(16))).toEqual(new Set(['sign_in_busy']));
  expect(await guess(999)).toBe('false');
});

test('an address gets thirty wrong guesses a minute, and right ones cost it nothing', async () => {
  const limits = new Limits();
  const guess = (n, isRight, client = 'office') =>
    codeOf(limits.guess({ email: `${n}@x`, client }, async () => isRight));
  for (let n = 0; n < 100; n++) expect(await guess(n, true)).toBe('true');
  for (let n = 0; n < 30; n++) expect(await guess(n, false)).toBe('false');
  expect(await guess(30, true)).toBe('too_many_attempts');
  expect(await guess(30, true, 'elsewhere')).toBe('true');
  vi.setSystemTime(Date.now() + 60_000);
  expect(await guess(30, true)).toBe('true');
});

test('a hash that fails does not hold up the next', async () => {
  const limits = new Limits();
  await expect(limits.inTurn(() => Promise.reject(new Error('no memory')))).rejects.toThrow();
  expect(await limits.inTurn(async () => 'hash')).toBe('hash');
});
