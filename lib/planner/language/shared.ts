import { type Period, type PeriodUnit, TODAY } from '@/lib/planner/calendar';

export const relative = (unit: PeriodUnit, offset: number): Period => ({
  kind: 'relative',
  unit,
  offset,
});

export const nth = (unit: PeriodUnit, index: number): Period => ({ kind: 'nth', unit, index });

export const soFar = (unit: PeriodUnit): Period => ({
  kind: 'span',
  from: relative(unit, 0),
  to: TODAY,
});

/** Pairs each entry of a list with what its place, from 1, means. */
export const inOrder = <Value>(list: string, meaning: (place: number) => Value) =>
  list.split(/\s*,\s*/).map((phrases, index): [Value, string] => [meaning(index + 1), phrases]);
