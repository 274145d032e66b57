import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Answer } from '@/lib/answer';
import { messageOf } from '@/lib/problem';
import { renderChart } from '@/server/export/chart-image';
import { toCsv } from '@/server/export/csv';
import { cliProblem } from './problems';

/** Writes an answer's files. One that it lacks is removed, lest an earlier answer's pass for it. */
export async function writeAnswer(answer: Answer, folder: string): Promise<void> {
  const image = answer.chart ? await renderChart(answer.chart, answer.language) : undefined;
  const files = {
    'result.json': `${JSON.stringify(answer, null, 2)}\n`,
    'result.csv': answer.status === 'success' ? toCsv(answer.columns, answer.rows) : undefined,
    'chart.svg': image?.svg,
    'chart.png': image?.png,
  };
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, content] of Object.entries(files)) {
      const path = join(folder, name);
      await (content === undefined ? rm(path, { force: true }) : writeFile(path, content));
    }
  } catch (error) {
    throw cliProblem('cannot_write', { folder, reason: messageOf(error) });
  }
}
