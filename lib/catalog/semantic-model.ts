import { z } from 'zod';
import { rolesSchema, viewsSchema } from '@/lib/policy';

const localizedSchema = z.union([
  z.string(),
  z.object({ en: z.string().optional(), zh: z.string().optional() }),
]);

const wordsSchema = z.object({
  description: localizedSchema.optional(),
  synonyms: z.array(z.coerce.string()).optional(),
});

const columnNotesSchema = wordsSchema.extend({
  unit: z.string().optional(),
  /** Other words for each stored value. */
  values: z.record(z.string(), z.array(z.coerce.string())).optional(),
  role: z.enum(['measure', 'dimension', 'time', 'identifier']).optional(),
});

const tableNotesSchema = wordsSchema.extend({
  columns: z.record(z.string(), columnNotesSchema).optional(),
});

/** What people know about a dataset that its schema does not say. */
export const semanticModelSchema = z.object({
  tables: z.record(z.string(), tableNotesSchema).default({}),
  views: viewsSchema.optional(),
  roles: rolesSchema.optional(),
});

export type SemanticModel = z.infer<typeof semanticModelSchema>;
export type TableNotes = z.infer<typeof tableNotesSchema>;
export type ColumnNotes = z.infer<typeof columnNotesSchema>;
