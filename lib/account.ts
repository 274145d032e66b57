import { z } from 'zod';
import type { Rank } from './rank';

export const MIN_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 1_024;

const emailSchema = z.string().trim().toLowerCase().max(254);

export const credentialsSchema = z.object({
  email: emailSchema,
  password: z.string().max(MAX_PASSWORD_LENGTH),
});
export type Credentials = z.infer<typeof credentialsSchema>;

export const newAccountSchema = z.object({
  name: z.string().trim().min(1).max(120),
  // The browser's own rule, which allows hosts such as `localhost`.
  email: emailSchema.pipe(z.email({ pattern: z.regexes.html5Email })),
  password: z.string().min(MIN_PASSWORD_LENGTH).max(MAX_PASSWORD_LENGTH),
});
export type NewAccount = z.infer<typeof newAccountSchema>;

/** A user as they act, and as pages may see them. */
export interface Account {
  id: string;
  name: string;
  email: string;
  role: string;
  rank: Rank;
  /** What `:user.NAME` stands for in row filters. */
  attributes: Record<string, string>;
}
