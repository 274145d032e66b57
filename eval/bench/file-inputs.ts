import { appendFileSync, writeFileSync } from 'node:fs';
import { utils, write } from '@e965/xlsx';

const HEADER = 'order_id order_date region product customer status quantity amount'.split(' ');
const REGIONS = ['East', 'West', 'North', 'South'];
const STATUSES = ['paid', 'refunded', 'pending'];
const EXCEL_2026 = 46_023;
const BATCH_ROWS = 10_000;

/** A file of orders, with the right answer to "total amount by region". */
export interface Input {
  path: string;
  totals: Record<string, number>;
}

/** The same orders every time. */
class Orders {
  readonly #cents = new Map<string, number>();
  #seed = 1;
  #id = 0;

  get totals(): Input['totals'] {
    return Object.fromEntries([...this.#cents].map(([region, cents]) => [region, cents / 100]));
  }

  next<Day>(dayOf: (dayOfYear: number) => Day) {
    const [region, cents] = [REGIONS[this.#below(4)] ?? '', this.#below(100_000)];
    this.#cents.set(region, (this.#cents.get(region) ?? 0) + cents);
    const [product, customer] = [`Product ${this.#below(200)}`, `C${this.#below(50_000)}`];
    const [day, status] = [dayOf(this.#below(365)), STATUSES[this.#below(3)]];
    return [++this.#id, day, region, product, customer, status, this.#below(20) + 1, cents / 100];
  }

  #below(limit: number): number {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return this.#seed % limit;
  }
}

export function writeCsv(path: string, megabytes: number): Input {
  const orders = new Orders();
  const days = Array.from({ length: 365 }, (_, day) =>
    new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10),
  );
  writeFileSync(path, `${HEADER.join()}\n`);
  for (let bytes = 0; bytes < megabytes * 1e6; ) {
    const lines = Array.from({ length: BATCH_ROWS }, () => `${orders.next((day) => days[day])}\n`);
    const text = lines.join('');
    appendFileSync(path, text);
    bytes += text.length;
  }
  return { path, totals: orders.totals };
}

export function writeWorkbook(path: string, rows: number): Input {
  const orders = new Orders();
  const dateCell = (day: number) => ({ t: 'n', v: EXCEL_2026 + day, z: 'yyyy-mm-dd' });
  const cells = [HEADER, ...Array.from({ length: rows }, () => orders.next(dateCell))];
  const book = utils.book_new(utils.aoa_to_sheet(cells, { dense: true }));
  // Shared strings, as Excel writes them.
  writeFileSync(path, write(book, { type: 'buffer', compression: true, bookSST: true }));
  return { path, totals: orders.totals };
}
