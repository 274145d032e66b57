import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

const time = (name: string) => integer(name, { mode: 'timestamp_ms' });

/** The roles that admins added. The built-in ones have no row. */
export const customRoles = sqliteTable('custom_roles', {
  name: text('name').primaryKey(),
  rank: text('rank', { enum: ['viewer', 'analyst'] }).notNull(),
});

export const users = sqliteTable('users', {
  id: text('id').primaryKey(),
  /** Lower case. */
  email: text('email').notNull().unique(),
  name: text('name').notNull(),
  /** Null until an invitation is accepted, and for those who only use single sign-on. */
  passwordHash: text('password_hash'),
  role: text('role').notNull(),
  attributes: text('attributes', { mode: 'json' })
    .$type<Record<string, string>>()
    .notNull()
    .default({}),
  invited: integer('invited', { mode: 'boolean' }).notNull().default(false),
  disabled: integer('disabled', { mode: 'boolean' }).notNull().default(false),
  createdAt: time('created_at').notNull(),
  lastSignInAt: time('last_sign_in_at'),
});

export type UserRecord = typeof users.$inferSelect;

const userId = () =>
  text('user_id')
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

/** One row per signed-in browser, so that signing out ends a copied cookie too. */
export const signIns = sqliteTable('sign_ins', {
  id: text('id').primaryKey(),
  userId: userId(),
  expiresAt: time('expires_at').notNull(),
});

/** An invitation or a reset: a one-time link that sets its user's password. */
export const passwordLinks = sqliteTable('password_links', {
  userId: userId().primaryKey(),
  hash: text('hash').notNull().unique(),
  expiresAt: time('expires_at').notNull(),
});

export const apiTokens = sqliteTable(
  'api_tokens',
  {
    id: text('id').primaryKey(),
    userId: userId(),
    name: text('name').notNull(),
    hash: text('hash').notNull().unique(),
    /** The token's last characters, by which its holder can tell it from their others. */
    ending: text('ending').notNull(),
    createdAt: time('created_at').notNull(),
    expiresAt: time('expires_at'),
    lastUsedAt: time('last_used_at'),
  },
  (table) => [index('api_tokens_by_user').on(table.userId)],
);

/** Holds at most one row: the link that the server last printed. */
export const setupTokens = sqliteTable('setup_tokens', {
  hash: text('hash').primaryKey(),
});
