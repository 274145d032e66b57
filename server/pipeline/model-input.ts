import type { Catalog, FoundValue, Table } from '@/lib/catalog/types';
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

/** Over a table with secrets, any column that a view renames or computes could be one of them. */
function withInheritedSecrets(table: Table, { tables }: Catalog): Table {
  const inner = tables.filter(({ name }) => table.reads?.includes(name));
  const sources = inner.flatMap(({ reads, columns }) => (reads ? [] : columns));
  if (!sources.some(({ sensitive }) => sensitive)) return table;
  const plain = new Set(sources.flatMap(({ name, sensitive }) => (sensitive ? [] : name)));
  const columns = table.columns.map((one) =>
    plain.has(one.name) ? one : { ...one, sensitive: true },
  );
  return { ...table, columns };
}

/** Everything about the data that a model is first sent. */
export async function promptFor(
  { dataset, today, language, history, evidence }: Asking,
  question: string,
  { likely, found }: Grounding,
): Promise<ChatMessage[]> {
  const { fiscalYearStart, modelSees: sees } = dataset;
  const catalog = await dataset.catalog.joined(likely.map(({ name }) => name));
  const tables = likely.map((table) => withInheritedSecrets(table, catalog));
  const mayQuote = ({ table, column }: FoundValue) => {
    const columns = tables.find(({ name }) => name === table)?.columns;
    return (
      sees === 'values' && columns?.some(({ name, sensitive }) => name === column && !sensitive)
    );
  };
  const asked = { question, today, language, history, evidence };
  const known = { catalog, tables, found: found.filter(mayQuote), fiscalYearStart, sees };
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
