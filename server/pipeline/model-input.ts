import { languageOf } from '@/lib/language';
import { type ChatMessage, questionPrompt } from '@/lib/model/prompt';
import { isProblem, type Problem } from '@/lib/problem';
import { todayIn } from '@/lib/today';
import type { OpenDataset } from '@/server/datasets/running-source';
import { type Grounding, ground } from './ground';
import { asProblem } from './problems';
import type { Run } from './run';

type Asking = Pick<Run, 'dataset' | 'today' | 'language' | 'history' | 'evidence'>;

const VALUE_ERROR = 'It failed on a stored value, such as one that does not fit a cast.';

/** Everything about the data that a model is first sent. */
export async function promptFor(
  { dataset, today, language, history, evidence }: Asking,
  question: string,
  { likely, found }: Grounding,
): Promise<ChatMessage[]> {
  const { fiscalYearStart, modelSees: sees } = dataset;
  const catalog = await dataset.catalog.joined(likely.map(({ name }) => name));
  const mayQuote = ({ table, column }: (typeof found)[number]) => {
    const columns = likely.find(({ name }) => name === table)?.columns;
    return (
      sees === 'values' && columns?.some(({ name, sensitive }) => name === column && !sensitive)
    );
  };
  const asked = { question, today, language, history, evidence };
  const known = { catalog, tables: likely, found: found.filter(mayQuote), fiscalYearStart, sees };
  return questionPrompt({ ...asked, ...known });
}

/** What would be sent if this question went to a model now. Nothing is sent. */
export async function previewPrompt(
  dataset: OpenDataset,
  question: string,
): Promise<ChatMessage[]> {
  const asking = { dataset, today: todayIn(dataset.timeZone), language: languageOf(question) };
  return promptFor(asking, question, await ground(dataset, question));
}

/** An engine's error can quote a row. One that it also gives with no rows to read cannot. */
export async function errorForModel(run: Run, sql: string, problem: Problem): Promise<string> {
  if (problem.code !== 'query_failed') return problem.message;
  const { dataset, settings, signal } = run;
  const limits = { maxRows: 1, timeoutMs: settings.queryTimeoutMs };
  const { source, tables: names } = await dataset.database.govern(sql, limits);
  const { tables } = await dataset.catalog.profiled([...names]);
  const holdsSecrets = tables.some(
    ({ name, kind, sample, columns }) =>
      names.includes(name) && (kind === 'view' || !sample || columns.some((one) => one.sensitive)),
  );
  if (dataset.modelSees === 'values' && !holdsSecrets) return problem.message;
  const rowless = `SELECT * FROM (${source}) AS rowless LIMIT 0`;
  const result = await dataset.database.query(rowless, limits, signal).catch(asProblem);
  return isProblem(result) ? result.message : VALUE_ERROR;
}
