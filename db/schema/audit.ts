import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { AnswerStatus } from '@/lib/answer';
import type { AuditAction, AuditDetails } from '@/lib/audit';

/** It has no foreign keys, and copies names, since it outlives the users and datasets in it. */
export const auditEvents = sqliteTable(
  'audit_events',
  {
    /** Never reused, so the ids are the order of events. */
    id: integer('id').primaryKey({ autoIncrement: true }),
    at: integer('at', { mode: 'timestamp_ms' }).notNull(),
    /** Null for the command line. */
    userId: text('user_id'),
    email: text('email'),
    /** Null when Askbook itself acted. */
    role: text('role'),
    action: text('action').$type<AuditAction>().notNull(),
    target: text('target'),
    details: text('details', { mode: 'json' }).$type<AuditDetails>().notNull(),
    datasetId: text('dataset_id'),
    policyKey: text('policy_key'),
    question: text('question'),
    sql: text('sql'),
    status: text('status').$type<AnswerStatus>(),
    rows: integer('rows'),
  },
  (table) => [
    index('audit_events_by_user').on(table.userId),
    index('audit_events_by_time').on(table.at),
  ],
);

export type AuditRecord = typeof auditEvents.$inferSelect;

/**
 * Drizzle's schema cannot describe triggers, so the store adds them when it opens. A row can be
 * deleted only while the newest event is a purge that names a later time.
 */
export const AUDIT_TRIGGERS = `
  CREATE TRIGGER IF NOT EXISTS audit_events_no_update BEFORE UPDATE ON audit_events
  BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;

  CREATE TRIGGER IF NOT EXISTS audit_events_no_replace BEFORE INSERT ON audit_events
  WHEN EXISTS (SELECT 1 FROM audit_events WHERE id = NEW.id)
  BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;

  CREATE TRIGGER IF NOT EXISTS audit_events_no_delete BEFORE DELETE ON audit_events
  WHEN NOT EXISTS (
    SELECT 1 FROM audit_events AS purge
    WHERE purge.id = (SELECT max(id) FROM audit_events) AND purge.id > OLD.id
      AND purge.action = 'audit.purge'
      AND OLD.at < round(unixepoch(purge.details ->> 'before', 'subsec') * 1000)
  )
  BEGIN SELECT RAISE(ABORT, 'The audit log is append-only'); END;
`;

/** Holds at most one row. */
export const auditSettings = sqliteTable('audit_settings', {
  id: integer('id').primaryKey(),
  /** Null keeps events for ever. */
  retentionDays: integer('retention_days'),
});
