import { sql } from 'drizzle-orm';
import { type AuditRecord, auditEvents } from '@/db/schema/audit';
import { users } from '@/db/schema/users';
import type { Actor } from '@/server/actor';
import type { Workspace } from '@/server/workspace';

/** `target` is the name of what the action was done to. */
export type NewEvent = Pick<AuditRecord, 'action'> &
  Partial<Omit<AuditRecord, 'id' | 'at' | 'userId' | 'email' | 'role'>>;

/** With no actor, Askbook itself acted. In a transaction, it stands or falls with the change. */
export function recordEvent({ store }: Workspace, actor: Actor | null, event: NewEvent): void {
  const userId = actor?.id ?? null;
  const email = sql`(SELECT ${users.email} FROM ${users} WHERE ${users.id} = ${userId})`;
  store
    .insert(auditEvents)
    .values({ details: {}, ...event, userId, email, role: actor?.role, at: new Date() })
    .run();
}

/** The fields by which an event names a dataset. */
export const onDataset = ({ id, name }: { id?: string; name: string }) => ({
  datasetId: id,
  target: name,
});
