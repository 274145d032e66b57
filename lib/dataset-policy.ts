import { z } from 'zod';
import type { Account } from '@/lib/account';
import { type Answer, MAX_QUESTION_LENGTH } from '@/lib/answer';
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

export interface PolicyTable {
  name: string;
  kind: 'table' | 'view' | 'semantic_view';
  /** A sensitive column is masked unless a role's entry lifts the mask. */
  columns: { name: string; sensitive: boolean }[];
}

export interface PolicyDetail extends DatasetPolicy {
  tables: PolicyTable[];
}

/** All that the Access page shows. */
export interface AccessDetail extends PolicyDetail {
  /** The roles that can be granted. */
  knownRoles: string[];
  /** Those whom an admin can view the dataset as. Empty for anyone else. */
  users: Account[];
}

export const policyFileSchema = z.object({ name: z.string().max(255), text: z.string() });

export const trialQuestionSchema = z.object({
  question: z.string().trim().min(1).max(MAX_QUESTION_LENGTH),
});

/** A dataset as one user gets it. */
export interface UserView {
  tables: string[];
  /** Absent when there are no tables. */
  sample?: Pick<Answer, 'columns' | 'rows'> & { name: string; masked: string[] };
}
