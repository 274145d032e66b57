import { z } from 'zod';
import { MODEL_SEES } from '@/lib/dataset';
import { rolesSchema, viewsSchema } from '@/lib/policy';

const datasetPolicySchema = z.object({
  roles: rolesSchema,
  views: viewsSchema,
  modelSees: z.enum(MODEL_SEES),
  /** A change that names one is refused if the dataset has moved on since. */
  version: z.number().int(),
});
export type DatasetPolicy = z.infer<typeof datasetPolicySchema>;

export const policyChangeSchema = datasetPolicySchema.partial();
export type PolicyChange = z.infer<typeof policyChangeSchema>;

export interface PolicyDetail extends DatasetPolicy {
  tables: {
    name: string;
    kind: 'table' | 'view' | 'semantic_view';
    /** A sensitive column is masked unless a role's entry lifts the mask. */
    columns: { name: string; sensitive: boolean }[];
  }[];
}
