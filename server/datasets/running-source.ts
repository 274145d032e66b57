import type { SemanticModel } from '@/lib/catalog/semantic-model';
import type { DatasetSettings } from '@/lib/dataset';
import { GovernedDatabase } from '@/server/catalog/governed-database';
import { CatalogKeeper } from '@/server/catalog/keeper';
import type { Engine } from '@/server/engines/engine';

/** A dataset as one actor may use it: all that the pipeline needs to answer from it. */
export interface OpenDataset extends DatasetSettings {
  database: GovernedDatabase;
  catalog: CatalogKeeper;
}

/** One version of a dataset, with its engine and what has been learnt about its data. */
export class RunningSource {
  readonly dataset: OpenDataset;

  constructor(
    private readonly engine: Engine,
    { name, timeZone, fiscalYearStart }: DatasetSettings,
    semanticModel: SemanticModel,
    readonly version = 0,
  ) {
    const database = new GovernedDatabase(engine);
    const catalog = new CatalogKeeper(database, semanticModel);
    this.dataset = { name, timeZone, fiscalYearStart, database, catalog };
  }

  async close(): Promise<void> {
    await this.dataset.catalog.close();
    await this.engine.close();
  }
}
