import { z } from 'zod';
import { type Account, newAccountSchema } from './account';
import type { Rank } from './rank';

const MAX_ATTRIBUTES = 50;

/** Also an input's `pattern`, where a bare hyphen may not stand in a class. */
export const ROLE_NAME = /^[\p{L}\p{N}](?:[\p{L}\p{N}_ .]|-)*$/u;
/** What can follow `:user.` in a row filter. */
export const ATTRIBUTE_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

const roleNameSchema = z.string().trim().max(64).regex(ROLE_NAME);

export const roleSchema = z.object({ name: roleNameSchema, rank: z.enum(['viewer', 'analyst']) });
export type CustomRole = z.infer<typeof roleSchema>;

export interface Role {
  name: string;
  rank: Rank;
  builtIn: boolean;
}

const attributesSchema = z
  .record(z.string().max(64).regex(ATTRIBUTE_NAME), z.string().max(1_000))
  .refine((attributes) => Object.keys(attributes).length <= MAX_ATTRIBUTES, {
    message: `At most ${MAX_ATTRIBUTES} attributes`,
  });

export const newUserSchema = z.object({
  email: newAccountSchema.shape.email,
  /** By default, the email up to its `@`. */
  name: newAccountSchema.shape.name.optional(),
  role: roleNameSchema,
  attributes: attributesSchema.optional(),
});
export type NewUser = z.infer<typeof newUserSchema>;

/** `attributes` replaces them all. */
export const userChangeSchema = z
  .strictObject({ ...newUserSchema.omit({ email: true }).shape, disabled: z.boolean() })
  .partial();
export type UserChange = z.infer<typeof userChangeSchema>;

/** A user as admins see them. */
export interface Person extends Account {
  status: 'active' | 'invited' | 'disabled';
  lastSignInAt: string | null;
}

/** A one-time link that sets a user's password. It is a path, unless `ASKBOOK_URL` is set. */
export interface PasswordLink {
  email: string;
  link: string;
  expiresAt: string;
}

export interface People {
  users: Person[];
  /** `datasets` names those whose policies grant the role something. */
  roles: (Role & { datasets: string[] })[];
  /** Roles that a policy grants something to, and that do not exist yet. */
  awaitedRoles: { name: string; datasets: string[] }[];
}
