import type { Connection as Client, RowDataPacket } from 'mysql2';
import type { Connection } from '@/lib/connection';
import { defineProblems } from '@/lib/problem';
import { offsetAt } from '@/server/engines/time-zones';

const zoneProblem = defineProblems({
  time_zone_unknown: {
    kind: 'failed',
    en: 'This query reads TIMESTAMP values, and the MySQL server does not know when {timeZone} changes its clocks. Load its time zone tables with mysql_tzinfo_to_sql, or give the dataset a time zone without daylight saving, such as UTC.',
    zh: '该查询用到 TIMESTAMP 值，但 MySQL 服务器不知道 {timeZone} 的夏令时规则。请用 mysql_tzinfo_to_sql 导入时区表，或为数据集选择没有夏令时的时区（如 UTC）。',
  },
});

const STEADY_SINCE = Date.UTC(2000, 0, 1);
const MONTH_MS = 30 * 86_400_000;

export interface SessionZone {
  /** The value for the `time_zone` variable. */
  setting(): string;
  /** Refuses a query whose answer would be off, by its text or by a TIMESTAMP in its result. */
  check(sql: string, returnsInstants: boolean): void;
}

function presentOffset(timeZone: string): string {
  const offset = offsetAt(Date.now(), timeZone);
  return (offset < 0 ? '-' : '+') + new Date(Math.abs(offset)).toISOString().slice(11, 16);
}

function isSteady(timeZone: string): boolean {
  const offsets = new Set<number>();
  for (let at = STEADY_SINCE; at < Date.now() + 12 * MONTH_MS; at += MONTH_MS) {
    offsets.add(offsetAt(at, timeZone));
  }
  return offsets.size === 1;
}

/**
 * MySQL knows named zones only once its zone tables are loaded. Without them the zone's present
 * offset serves, which is right for everything but instants in a zone that changes its clocks.
 */
export async function sessionZone(
  client: Client,
  { schemas, database }: Connection,
  timeZone: string,
): Promise<SessionZone> {
  const rowsOf = async (sql: string, values: unknown[]) =>
    (await client.promise().query<RowDataPacket[]>(sql, values))[0];
  const [probe] = await rowsOf("SELECT CONVERT_TZ(NOW(), '+00:00', ?) AS known", [timeZone]);
  if (probe?.known) return { setting: () => timeZone, check: () => {} };
  const setting = () => presentOffset(timeZone);
  if (isSteady(timeZone)) return { setting, check: () => {} };

  const instants = await rowsOf(
    `SELECT LOWER(table_name) AS owner, LOWER(column_name) AS name FROM information_schema.columns
     WHERE data_type = 'timestamp' AND table_schema IN (?)`,
    [[database, ...schemas]],
  );
  return {
    setting,
    check(sql, returnsInstants) {
      const words = (text: string) =>
        ` ${text
          .toLowerCase()
          .replace(/[^\p{L}\p{N}_$]+/gu, ' ')
          .trim()} `;
      const text = words(sql);
      const mentions = (name: string) => text.includes(words(name));
      const readsInstants =
        ['from_unixtime', 'unix_timestamp'].some(mentions) ||
        instants.some(({ owner, name }) => mentions(owner) && mentions(name));
      if (readsInstants || returnsInstants) throw zoneProblem('time_zone_unknown', { timeZone });
    },
  };
}
