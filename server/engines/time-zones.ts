const DAY_MS = 86_400_000;
const formats = new Map<string, Intl.DateTimeFormat>();

function parseOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /([+-])(\d\d):(\d\d)(?::(\d\d))?$/.exec(text) ?? [];
  const size = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1_000;
  return sign === '-' ? -size : size;
}

/** How many milliseconds a zone, named or written `+08:00`, is ahead of UTC at an instant. */
export function offsetAt(epochMs: number, timeZone: string): number {
  if (/^([+-]|UTC$)/.test(timeZone)) return parseOffset(timeZone);
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  formats.set(timeZone, format);
  return parseOffset(format.format(epochMs));
}

/** What the clocks of zone `to` show when those of `from` show `2026-03-01 09:30:00.5`. */
export function convertClock(clock: string, from: string, to: string): string {
  const [, date, time, fraction = ''] = /^(\d{4}-\d\d-\d\d) ([\d:]{8})(\.\d+)?$/.exec(clock) ?? [];
  const shown = Date.parse(`${date}T${time}Z`);
  if (!date || Number.isNaN(shown) || from === to) return clock;
  // Around a change of the clocks, the offset is that of the day before or of the day after.
  const before = offsetAt(shown - DAY_MS, from);
  const holds = offsetAt(shown - before, from) === before;
  const instant = shown - (holds ? before : offsetAt(shown + DAY_MS, from));
  return new Date(instant + offsetAt(instant, to)).toISOString().slice(0, -5) + fraction;
}
