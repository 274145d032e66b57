import type { Bilingual } from '@/lib/language';
import { quoteName } from '@/lib/sql/quote';

import { columnTypeOf } from '@/server/engines/duckdb/values';
import { sameName } from './names';
import { fileProblem } from './problems';
import { familyOf, type LoadedColumn, type LoadedTable } from './source';
import type { Workbench } from './workbench';

const namesNotIn = (columns: LoadedColumn[], others: LoadedColumn[]) =>
  columns.flatMap(({ name }) => (others.some((other) => sameName(name, other.name)) ? [] : name));

/** Text takes any later value. The reverse would respell what is stored: `12%` as `0.12`. */
const takesAnything = ({ type, readAs }: LoadedColumn) =>
  type === 'text' && readAs?.type === 'text';

/** `15%` is stored as 0.15, so it does not go with a bare 15 either. */
const unitsClash = (...units: (string | undefined)[]) =>
  units[0] !== units[1] && (units.every(Boolean) || units.includes('%'));

/** The two parts' types, if the one that they would share rounds a value or moves it in time. */
async function clashingTypes(bench: Workbench, column: string, parts: [string, string]) {
  const typeIn = async (...tables: string[]) => {
    const query = tables.map((table) => `SELECT ${column} FROM ${table}`).join(' UNION ALL ');
    return (await bench.columnsOf(`(${query})`))[0]?.type ?? '';
  };
  const types: [string, string] = [await typeIn(parts[0]), await typeIn(parts[1])];
  if (types[0] === types[1]) return undefined;
  const shared = await typeIn(...parts);
  if (shared.endsWith('WITH TIME ZONE')) return types;
  for (const [at, part] of parts.entries()) {
    const restored = `TRY_CAST(TRY_CAST(${column} AS ${shared}) AS ${types[at]})`;
    const altered = `FROM ${part} WHERE ${restored} IS DISTINCT FROM ${column} LIMIT 1`;
    if ((await bench.all(altered)).length > 0) return types;
  }
  return undefined;
}

interface Appendix {
  /** The table's name, and the name of the file that adds to it. */
  names: { table: string; name: string };
  earlier: LoadedTable;
  later: LoadedTable;
  /** The table that holds the later rows, as SQL. */
  laterTable: string;
}

function checkColumns({ names, earlier, later }: Appendix): void {
  const missing = namesNotIn(earlier.columns, later.columns).join(', ');
  const extra = namesNotIn(later.columns, earlier.columns).join(', ');
  if (missing || extra) {
    const params = { ...names, missing: missing || '—', extra: extra || '—' };
    throw fileProblem('append_columns_differ', params);
  }
}

/** Adds a later file's rows to a table, by column name, unless they would change what one means. */
export async function append(bench: Workbench, appendix: Appendix): Promise<LoadedTable> {
  checkColumns(appendix);
  const { names, earlier, later, laterTable } = appendix;
  const table = quoteName(names.table);
  const questions = [...earlier.questions, ...later.questions];
  const selected: [string[], string[]] = [[], []];
  const merged: LoadedColumn[] = [];

  for (const old of earlier.columns) {
    const added = later.columns.find(({ name }) => sameName(name, old.name)) ?? old;
    const column = quoteName(old.name);
    const isEmptyIn = async (part: string) =>
      (await bench.all(`FROM ${part} WHERE ${column} NOTNULL LIMIT 1`)).length === 0;
    const [oldIsEmpty, addedIsEmpty] = [await isEmptyIn(table), await isEmptyIn(laterTable)];
    const isOpen = questions.some((question) => sameName(question.column, old.name));
    const refuse = (expected: string, found: string) =>
      fileProblem('append_values_differ', { ...names, column: old.name, expected, found });
    const isComparable = !(oldIsEmpty || addedIsEmpty || isOpen || takesAnything(old));
    if (isComparable) {
      if (familyOf(old.type) !== familyOf(added.type)) throw refuse(old.type, added.type);
      if (unitsClash(old.unit, added.unit))
        throw refuse(old.unit ?? old.type, added.unit ?? added.type);
      const types = await clashingTypes(bench, column, [table, laterTable]);
      if (types) throw refuse(...types);
    }
    selected[0].push(oldIsEmpty && !addedIsEmpty ? `NULL AS ${column}` : column);
    selected[1].push(addedIsEmpty ? 'NULL' : column);
    merged.push({
      ...old,
      unit: old.unit ?? added.unit,
      readAs: oldIsEmpty ? added.readAs : old.readAs,
    });
  }

  const union = `SELECT ${selected[0].join(', ')} FROM ${table}
    UNION ALL SELECT ${selected[1].join(', ')} FROM ${laterTable}`;
  const [before, after] = [await bench.columnsOf(table), await bench.columnsOf(`(${union})`)];
  if (after.every(({ type }, index) => type === before[index]?.type)) {
    await bench.run(`INSERT INTO ${table} SELECT ${selected[1].join(', ')} FROM ${laterTable}`);
  } else await bench.create(table, union);
  await bench.run(`DROP TABLE ${laterTable}`);

  return {
    rows: earlier.rows + later.rows,
    headerRow: earlier.headerRow,
    columns: merged.map((column, at) => ({ ...column, type: columnTypeOf(after[at]?.type ?? '') })),
    notes: [...earlier.notes, ...later.notes.map((note) => fromFile(names.name, note))],
    questions: [
      ...earlier.questions,
      ...later.questions
        .filter(({ column }) => !earlier.questions.some((asked) => sameName(asked.column, column)))
        .map((question) => fromFile(names.name, question)),
    ],
  };
}

/** Says which file a note's or a question's row numbers refer to. */
function fromFile<Message extends { text: Bilingual }>(name: string, message: Message): Message {
  const { en, zh } = message.text;
  return { ...message, text: { en: `${name}: ${en}`, zh: `${name}：${zh}` } };
}
