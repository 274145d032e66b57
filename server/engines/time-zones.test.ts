import { expect, it } from 'vitest';
import { convertClock } from './time-zones';

it.each([
  ['2026-03-08 06:59:59.999999', 'UTC', 'America/New_York', '2026-03-08T01:59:59.999999'],
  ['2026-03-08 07:00:00', 'UTC', 'America/New_York', '2026-03-08T03:00:00'],
  ['2026-03-08 03:00:00', 'America/New_York', 'UTC', '2026-03-08T07:00:00'],
  ['2026-10-25 03:30:00', 'Europe/Berlin', 'Asia/Kathmandu', '2026-10-25T08:15:00'],
  ['1969-12-31 23:30:00.5', '-03:30', 'UTC', '1970-01-01T03:00:00.5'],
  ['2026-13-45 00:00:00', 'UTC', 'Asia/Shanghai', '2026-13-45 00:00:00'],
  ['infinity', 'UTC', 'Asia/Shanghai', 'infinity'],
])('%s in %s, seen from %s', (clock, from, to, expected) => {
  expect(convertClock(clock, from, to)).toBe(expected);
});
