import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type SemanticModel, semanticModelSchema } from '@/lib/catalog/semantic-model';
import type { DemoName } from '@/lib/dataset';
import type { Suite } from '@/lib/evaluation/suite';
import type { Actor } from '@/server/actor';
import type { openLooseFile } from '@/server/datasets/loose-file';
import { openDataset } from '@/server/datasets/open';
import { type OpenDataset, RunningSource } from '@/server/datasets/running-source';
import { removeFolder } from '@/server/datasets/storage';
import { withDeadline } from '@/server/engines/deadline';
import type { QueryResult } from '@/server/engines/engine';
import { type FileDialect, openFileEngine } from '@/server/engines/file-engine';
import type { QueryLimits } from '@/server/gate/governed-query';
import type { Workspace } from '@/server/workspace';
import { demoNamed } from './suite-files';

export interface CaseData {
  /** What questions are asked of. */
  dataset: OpenDataset;
  /** The same rows, in the dialect of the gold SQL. */
  goldDataset: OpenDataset;
  /** Runs gold SQL, to learn the right answer. */
  truthOf(sql: string, limits: QueryLimits, signal?: AbortSignal): Promise<QueryResult>;
}

type LooseFile = Awaited<ReturnType<typeof openLooseFile>>;
type StoredFile = { dialect: FileDialect; path: string };

/** Opens a file that came with the suite, if there is one by this name. */
export type OpenFile = (name: string) => Promise<LooseFile> | undefined;

/** The datasets that a suite's cases name: `demo:…`, a file of its own, or a registered one. */
export class SuiteData {
  readonly #opened = new Map<string, Promise<CaseData>>();
  readonly #sources: RunningSource[] = [];
  readonly #folders: string[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly actor: Actor,
    private readonly suite: Pick<Suite, 'gold_dialect'> & { today: string },
    private readonly openFile?: OpenFile,
  ) {}

  open(name: string): Promise<CaseData> {
    const opening = this.#opened.get(name) ?? this.#open(name);
    this.#opened.set(name, opening);
    return opening;
  }

  async close(): Promise<void> {
    await Promise.all(this.#sources.map((source) => source.close()));
    await Promise.all(this.#folders.map(removeFolder));
  }

  async #open(name: string): Promise<CaseData> {
    const demo = demoNamed(name);
    if (demo) return this.#openDemo(demo);
    const loose = await this.openFile?.(name);
    if (loose) return this.#withGold(loose);
    // People's own data is never read around the gate, so here the gold checks only itself.
    const dataset = await openDataset(this.workspace, this.actor, name);
    return { dataset, goldDataset: dataset, truthOf: (...args) => dataset.database.query(...args) };
  }

  async #openDemo(demo: DemoName): Promise<CaseData> {
    const { build, semanticModel } = (await import('@/db/demos')).demos[demo];
    const file = { dialect: 'duckdb' as const, path: await this.#scratchPath() };
    await build(file.path, this.suite.today);
    const dataset = this.#start(file, { name: demo, timeZone: 'UTC' }, semanticModel);
    return this.#ungated(dataset, dataset, file);
  }

  async #withGold({ dataset, database }: LooseFile): Promise<CaseData> {
    if (database.dialect === 'sqlite' || this.suite.gold_dialect === 'native') {
      return this.#ungated(dataset, dataset, database);
    }
    const copy = { dialect: 'sqlite' as const, path: await this.#scratchPath() };
    const file = { path: database.path, timeZone: dataset.timeZone };
    await this.workspace.workers.run('copyToSqlite', { file, path: copy.path });
    return this.#ungated(dataset, this.#start(copy, dataset, semanticModelSchema.parse({})), copy);
  }

  /** The truth comes straight from the locked engine, so that a fault in the gate shows against it. */
  #ungated(dataset: OpenDataset, goldDataset: OpenDataset, gold: StoredFile): CaseData {
    const job = gold.dialect === 'sqlite' ? 'querySqlite' : 'queryDuckDb';
    const file = { path: gold.path, timeZone: dataset.timeZone };
    const truthOf: CaseData['truthOf'] = (sql, { maxRows, timeoutMs }, cancel) =>
      withDeadline(timeoutMs, cancel, (signal) =>
        this.workspace.workers.run(job, { file, sql, maxRows }, signal),
      );
    return { dataset, goldDataset, truthOf };
  }

  #start(
    { dialect, path }: StoredFile,
    { name, timeZone }: Pick<OpenDataset, 'name' | 'timeZone'>,
    model: SemanticModel,
  ): OpenDataset {
    const engine = openFileEngine(dialect, { path, timeZone }, this.workspace.workers);
    const source = new RunningSource(engine, { name, timeZone, fiscalYearStart: 1 }, model);
    this.#sources.push(source);
    return source.as(this.actor);
  }

  async #scratchPath(): Promise<string> {
    const folder = await mkdtemp(join(tmpdir(), 'askbook-'));
    this.#folders.push(folder);
    // Also removed when the process is interrupted before `close`.
    this.workspace.temporaryFolders.push(folder);
    return join(folder, 'scratch.db');
  }
}
