import { type Dialect, standard, truncatedBuckets } from './dialect';

const concat = (parts: string[]) =>
  parts.map((part) => (part.startsWith("'") ? part : `CAST(${part} AS VARCHAR)`)).join(' || ');

export const trino: Dialect = {
  ...standard,
  bucket: {
    ...truncatedBuckets,
    month: (time) => `date_format(${time}, '%Y-%m')`,
    quarter: (time) => concat([`year(${time})`, "'-Q'", `quarter(${time})`]),
    year: (time) => `year(${time})`,
  },
  datePart: (time, part) => `${part === 'weekday' ? 'day_of_week' : part}(${time})`,
  dayNumber: (time) => `date_diff('day', DATE '1970-01-01', CAST(${time} AS DATE))`,
  concat,
};
