import { expect, test } from 'vitest';
import { resolvePeriod } from './calendar';

const fiscalYear = { kind: 'year', year: 2024, fiscal: true };

test.each([
  [{ kind: 'relative', unit: 'week', offset: 0 }, '2024-03-25', '2024-04-01'],
  [{ kind: 'relative', unit: 'month', offset: -1 }, '2024-02-01', '2024-03-01'],
  [{ kind: 'relative', unit: 'quarter', offset: -1 }, '2023-10-01', '2024-01-01'],
  [{ kind: 'relative', unit: 'quarter', offset: 0, fiscal: true }, '2024-02-01', '2024-05-01'],
  [{ kind: 'trailing', unit: 'day', count: 7 }, '2024-03-25', '2024-04-01'],
  [{ kind: 'trailing', unit: 'month', count: 1 }, '2024-03-01', '2024-04-01'],
  [fiscalYear, '2023-11-01', '2024-11-01'],
  [{ kind: 'nth', unit: 'quarter', index: 2, outer: fiscalYear }, '2024-02-01', '2024-05-01'],
  [{ kind: 'nth', unit: 'month', index: 12, outer: fiscalYear }, '2023-12-01', '2024-01-01'],
])('on the last day of March 2024, a Sunday, %j runs from %s up to %s', (period, start, end) => {
  expect(resolvePeriod(period, { today: '2024-03-31', fiscalYearStart: 11 })).toEqual({
    start,
    end,
  });
});
