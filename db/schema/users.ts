import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const users = sqliteTable('users', {
  id: text('id').primaryKey(),
  /** Lower case. */
  email: text('email').notNull().unique(),
  name: text('name').notNull(),
  passwordHash: text('password_hash').notNull(),
  role: text('role').notNull(),
  createdAt: integer('created_at', { mode: 'timestamp_ms' }).notNull(),
});

export type UserRecord = typeof users.$inferSelect;

/** One row per signed-in browser, so that signing out ends a copied cookie too. */
export const signIns = sqliteTable('sign_ins', {
  id: text('id').primaryKey(),
  userId: text('user_id')
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' }),
  expiresAt: integer('expires_at', { mode: 'timestamp_ms' }).notNull(),
});

/** Holds at most one row: the link that the server last printed. */
export const setupTokens = sqliteTable('setup_tokens', {
  hash: text('hash').primaryKey(),
});
