import type { ColumnChoice, ImportChoices, ImportSummary, Spellings } from '@/lib/import';
import { quoteName } from '@/lib/sql/quote';
import type { Format } from './format';
import { MEGABYTE } from './limits';
import { choiceFor, DistinctNames, sameName, stemOf, tidyName } from './names';
import { fileProblem } from './problems';
import type { InputFile, LoadedTable, Reader, SourceTable } from './source';
import { isOutOfRoom, Workbench } from './workbench';

const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  text: () => import('./readers/text'),
  workbook: () => import('./readers/workbook'),
  parquet: () => import('./readers/parquet'),
  sqlite: () => import('./readers/sqlite-copy'),
  duckdb: () => import('./readers/duckdb'),
};

/**
 * Compressing takes a third of an import's time. Without it a table is about as large as its
 * text was, on disk and in the memory of whatever queries it.
 */
const MAX_UNCOMPRESSED_BYTES = 100 * MEGABYTE;

export interface DataFile extends InputFile {
  format: Format;
  appendTo?: string;
  tableName?: string;
  whenAmbiguous?: ColumnChoice;
  spellings?: Spellings;
}

class Builder {
  readonly spellings = new Map<string, Spellings>();
  readonly #tables = new Map<string, { loaded: LoadedTable; files: string[] }>();
  readonly #names = new DistinctNames();

  constructor(
    private readonly bench: Workbench,
    private readonly choices: ImportChoices,
  ) {}

  async add(file: DataFile): Promise<void> {
    const sources = await (await READERS[file.format]()).read(file, this.bench);
    if (sources.length === 0) throw fileProblem('file_empty', { name: file.name });
    if (file.appendTo !== undefined) return this.#append(file, file.appendTo, sources);

    const isDatabase = file.format === 'sqlite' || file.format === 'duckdb';
    for (const source of sources) {
      const ownName = tidyName(source.name ?? '');
      const soleName = file.tableName ?? (isDatabase ? ownName : stemOf(file.name));
      const name = this.#names.claim((sources.length > 1 ? ownName : soleName) || 'data');
      const loaded = await source.load(this.#target(file, name, quoteName(name)));
      this.#tables.set(name, { loaded, files: [file.name] });
    }
  }

  summary(): ImportSummary {
    const entries = [...this.#tables];
    return {
      tables: entries.map(([name, { loaded, files }]) => ({
        name,
        files,
        rows: loaded.rows,
        headerRow: loaded.headerRow,
        columns: loaded.columns.map(({ name, type, unit }) => ({ name, type, unit })),
        notes: [...new Map(loaded.notes.map((note) => [note.text.en, note])).values()],
      })),
      questions: entries.flatMap(([table, { loaded }]) =>
        loaded.questions.map((question) => ({ ...question, table })),
      ),
    };
  }

  async #append(file: DataFile, table: string, sources: SourceTable[]): Promise<void> {
    const names = { name: file.name, table };
    const entry = this.#tables.get(table);
    if (!entry) throw fileProblem('append_target_missing', names);
    const source =
      sources.length > 1 ? sources.find(({ name }) => sameName(name ?? '', table)) : sources[0];
    if (!source) throw fileProblem('append_several_tables', names);
    const laterTable = this.bench.uniqueName();
    const later = await source.load(this.#target(file, table, laterTable));
    const { append } = await import('./append');
    entry.loaded = await append(this.bench, { names, earlier: entry.loaded, later, laterTable });
    entry.files.push(file.name);
    const spellings = later.columns.map(({ name, readAs: { dateOrder, decimalMark } = {} }) => [
      name,
      { dateOrder, decimalMark },
    ]);
    this.spellings.set(file.name, Object.fromEntries(spellings));
  }

  #target(file: DataFile, name: string, table: string) {
    return {
      table,
      choice: choiceFor(this.choices.tables, name) ?? {},
      whenAmbiguous: { ...this.choices.whenAmbiguous, ...file.whenAmbiguous },
      earlier: this.#tables.get(name)?.loaded.columns ?? [],
      spellings: file.spellings,
    };
  }
}

/** Reads the files, in order, into one new DuckDB database in `folder`. */
export async function buildDatabase(files: DataFile[], choices: ImportChoices, folder: string) {
  const compress =
    files.reduce((bytes, { size }) => bytes + size, 0) > MAX_UNCOMPRESSED_BYTES ||
    files.some(({ format }) => format === 'parquet' || format === 'duckdb');
  const [bench] = await Promise.all([
    Workbench.open(folder, compress),
    ...files.map(({ format }) => READERS[format]()),
  ]);
  try {
    const builder = new Builder(bench, choices);
    for (const file of files) await builder.add(file);
    await bench.save();
    const database = { dialect: 'duckdb' as const, path: bench.path };
    return { ...builder.summary(), database, spellings: builder.spellings };
  } catch (error) {
    throw isOutOfRoom(error) ? fileProblem('out_of_room') : error;
  } finally {
    bench.close();
  }
}
