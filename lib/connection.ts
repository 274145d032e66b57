import { z } from 'zod';

export const SERVER_DIALECTS = ['postgres', 'mysql', 'trino'] as const;

/** A control character would end the name early in a login message or a header. */
const nameSchema = z
  .string()
  .max(256)
  .regex(/^\P{Cc}+$/u);

/** How to reach a database server. There are no free-form driver options, on purpose. */
export const connectionSchema = z.object({
  dialect: z.enum(SERVER_DIALECTS),
  /** A name or an address. A path would reach a local socket. */
  host: z
    .string()
    .trim()
    .max(253)
    .regex(/^[\w.:-]+$/),
  port: z.number().int().min(1).max(65_535),
  /** The database, or for Trino the catalog. */
  database: nameSchema,
  user: nameSchema,
  password: z.string().max(4_096).default(''),
  /** `require` encrypts; `verify` also checks the server's certificate. */
  tls: z.enum(['off', 'require', 'verify']),
  /** A PEM certificate to trust in place of the system's. */
  ca: z.string().max(65_536).optional(),
  /** The schemas to expose, the default one first. Empty means the engine's usual ones. */
  schemas: z.array(nameSchema).max(1_000).default([]),
});
export type Connection = z.infer<typeof connectionSchema>;

/** A connection as it may be shown. */
export type ConnectionSummary = Omit<Connection, 'password' | 'ca'>;
