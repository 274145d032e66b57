import { z } from 'zod';
import type { Catalog, DialectName } from '@/lib/catalog/types';
import type { ConnectionSummary } from '@/lib/connection';
import type { ImportChoices, ImportedTable, ImportSummary } from '@/lib/import';
import type { Value } from '@/lib/values';

export const DEMO_NAMES = ['shop', 'detector'] as const;
export type DemoName = (typeof DEMO_NAMES)[number];

/** Whether prompts may hold a few of the values that are not sensitive, or names alone. */
export const MODEL_SEES = ['values', 'schema'] as const;
export type ModelSees = (typeof MODEL_SEES)[number];

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name })) && /^[a-z]/i.test(name);
  } catch {
    return false;
  }
}

export const datasetNameSchema = z.string().trim().min(1).max(120);

export const datasetSettingsSchema = z.object({
  name: datasetNameSchema,
  /** Decides which day "today" is, and which day an instant falls on. */
  timeZone: z.string().refine(isTimeZone, 'Expected an IANA time zone such as Asia/Shanghai'),
  /** The first month of the fiscal year, from 1. */
  fiscalYearStart: z.number().int().min(1).max(12),
});
export type DatasetSettings = z.infer<typeof datasetSettingsSchema>;

export interface DatasetSummary extends DatasetSettings {
  id: string;
  dialect: DialectName;
  origin:
    | { kind: 'files'; files: string[]; tables: ImportedTable[] }
    | { kind: 'demo'; demo: DemoName }
    | { kind: 'server'; connection: ConnectionSummary }
    /** Someone else's, granted to the reader's role. Its files and address are not theirs to see. */
    | { kind: 'shared' };
  /** ISO instants. */
  createdAt: string;
  updatedAt: string;
}

export interface DatasetDetail extends DatasetSummary {
  catalog: Catalog;
  /** Some tables are still being profiled in the background. */
  profiling: boolean;
}

/** Files that are being added, and are not yet a dataset. */
export interface DraftSummary {
  id: string;
  files: { name: string; appendTo?: string }[];
  choices: ImportChoices;
}

export interface DraftPreview extends DraftSummary, ImportSummary {
  /** The first rows of each table, in the order of `tables`. */
  samples: Value[][][];
}
