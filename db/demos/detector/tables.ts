import { addDays } from '@/db/demos/days';
import { Random } from '@/db/demos/random';
import type { DemoTable, Row } from '@/db/demos/write-database';
import { flashOf, hitOf } from './light';
import { layOutPmts, type Pmt } from './tank';

const RUNS = 18;
const DAYS_BETWEEN_RUNS = 4;
const RUN_CYCLE = ['calibration', 'physics', 'physics', 'cosmic', 'physics', 'physics'];
export const TRIGGER_CHARGE = 1.5;

// Things to find: three tubes never answer, two fire by themselves, and one run had low voltage.
const DEAD_PMTS = [17, 131, 204];
const NOISY_PMTS = [88, 251];
const LOW_VOLTAGE_RUN = 1011;

const round = (number: number, decimals: number) => Number(number.toFixed(decimals));

function statusOf({ id }: Pmt): string {
  if (DEAD_PMTS.includes(id)) return 'dead';
  return NOISY_PMTS.includes(id) ? 'noisy' : 'good';
}

function takeData(pmts: Pmt[], today: string): { runs: Row[]; hits: Row[] } {
  const random = new Random(19_870_223);
  const live = pmts.filter((pmt) => statusOf(pmt) !== 'dead');
  const runs: Row[] = [];
  const hits: Row[] = [];
  let event = 0;
  for (let index = 0; index < RUNS; index++) {
    const id = 1001 + index;
    const type = RUN_CYCLE[index % RUN_CYCLE.length] ?? 'physics';
    const minutes = type === 'calibration' ? random.integer(30, 60) : random.integer(240, 480);
    const voltage = Math.round(random.normal(id === LOW_VOLTAGE_RUN ? 1380 : 1500, 3));
    // A tube's gain goes as a high power of its voltage.
    const gain = (voltage / 1500) ** 7;
    runs.push({
      run_id: id,
      run_date: addDays(today, (index + 1 - RUNS) * DAYS_BETWEEN_RUNS),
      run_type: type,
      duration: minutes,
      voltage,
      temperature: round(random.normal(13, 0.3), 1),
    });
    for (let remaining = 8 + Math.round(minutes / 20); remaining > 0; remaining--) {
      event++;
      const flash = flashOf(type, random);
      for (const pmt of live) {
        const hit = hitOf(flash, pmt, statusOf(pmt) === 'noisy' ? 0.6 : 0.004, random);
        if (!hit) continue;
        const charge = round(hit.charge * gain, 2);
        hits.push({
          hit_id: hits.length + 1,
          run_id: id,
          event_number: event,
          pmt_id: pmt.id,
          triggered: charge >= TRIGGER_CHARGE,
          charge,
          hit_time: round(hit.time, 1),
        });
      }
    }
  }
  return { runs, hits };
}

export function detectorTables(today: string): DemoTable[] {
  const pmts = layOutPmts();
  const { runs, hits } = takeData(pmts, today);
  return [
    {
      name: 'runs',
      rows: runs,
      columns: {
        run_id: 'INTEGER PRIMARY KEY',
        run_date: 'DATE',
        run_type: 'TEXT',
        duration: 'INTEGER',
        voltage: 'INTEGER',
        temperature: 'DOUBLE',
      },
    },
    {
      name: 'pmts',
      rows: pmts.map((pmt) => {
        const [x, y, z] = pmt.position;
        return { pmt_id: pmt.id, zone: pmt.zone, status: statusOf(pmt), x, y, z };
      }),
      columns: {
        pmt_id: 'INTEGER PRIMARY KEY',
        zone: 'TEXT',
        status: 'TEXT',
        x: 'DECIMAL(5, 3)',
        y: 'DECIMAL(5, 3)',
        z: 'DECIMAL(5, 3)',
      },
    },
    {
      name: 'pmt_events',
      rows: hits,
      columns: {
        hit_id: 'INTEGER PRIMARY KEY',
        run_id: 'INTEGER REFERENCES runs (run_id)',
        event_number: 'INTEGER',
        pmt_id: 'INTEGER REFERENCES pmts (pmt_id)',
        triggered: 'BOOLEAN',
        charge: 'DOUBLE',
        hit_time: 'DOUBLE',
      },
    },
  ];
}
