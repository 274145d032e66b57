import { expect, test } from 'vitest';
import { CellRuns } from './cell-runs';

const question = (id, text = '') => ({ id, kind: 'question', text });

test('a late answer never replaces a newer one', async () => {
  const finish = [];
  const runs = new CellRuns([], () => new Promise((resolve) => finish.push(resolve)));
  const whenAsked = runs.state;
  const both = ['old', 'new'].map((text) => runs.run(question('a', text), []));
  finish[1]({ trace_id: 'new' });
  finish[0]({ trace_id: 'old' });
  await Promise.all(both);
  runs.receive([{ cell: question('a'), answer: { trace_id: 'stored earlier' } }], whenAsked);
  expect(runs.state.a).toEqual({
    result: { cell: question('a', 'new'), answer: { trace_id: 'new' } },
  });
});

test('a question follows the nearest answered question above it', async () => {
  const cells = [...'abcde'].map((id) => question(id));
  const statuses = ['success', 'success', 'not_understood', 'success', 'success'];
  const results = cells.map((cell, index) => ({ cell, answer: { status: statuses[index] } }));
  const runs = new CellRuns(results, async ({ follows }) => ({ follows }));
  await runs.run(cells[3], cells);
  expect(runs.state.d.result.answer.follows).toBe('b');
});

test('results that are due vanish at once, and come back from the top', async () => {
  const cells = [...'abc'].map((id) => question(id));
  const old = cells.map((cell) => ({ cell, answer: { status: 'success', old: true } }));
  const asked = [];
  const runs = new CellRuns(old, async ({ cell, follows }) => {
    asked.push([cell.id, follows]);
    return { status: 'success' };
  });
  const recomputing = runs.recompute([cells[1], cells[0]], cells);
  expect(cells.map(({ id }) => runs.state[id].result)).toEqual([undefined, undefined, old[2]]);
  await recomputing;
  expect(asked).toEqual([
    ['a', undefined],
    ['b', 'a'],
  ]);
});
