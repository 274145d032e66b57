import { expect, test } from 'vitest';
import { layOutJoins } from './join-layout';

const join = (from, to) => ({
  from: { table: from, columns: [`${to}_id`] },
  to: { table: to, columns: ['id'] },
});

test('a table stands to the right of those that refer to it', () => {
  const { boxes } = layOutJoins([join('b', 'c'), join('a', 'c'), join('a', 'b')], 'a');
  expect([...boxes.values()].sort((p, q) => p.x - q.x).map(({ name }) => name)).toEqual([
    'a',
    'b',
    'c',
  ]);
  expect(new Set([...boxes.values()].map(({ x }) => x)).size).toBe(3);
});

test('cycles and self-references get a place each', () => {
  const { boxes, width, height } = layOutJoins(
    [join('a', 'a'), join('a', 'b'), join('b', 'a')],
    'a',
  );
  expect(new Set([...boxes.values()].map(({ x, y }) => `${x},${y}`)).size).toBe(2);
  expect(width * height).toBeGreaterThan(0);
});

test('a large schema is drawn around the chosen table', () => {
  const chain = Array.from({ length: 10_000 }, (_, n) => join(`t${n}`, `t${n + 1}`));
  const { boxes } = layOutJoins(chain, 't500');
  expect([boxes.size, boxes.has('t490'), boxes.has('t510')]).toEqual([24, true, true]);
});
