import { eq } from 'drizzle-orm';
import { type AuditRecord, auditEvents } from '@/db/schema/audit';
import { users } from '@/db/schema/users';
import type { Actor } from '@/server/actor';
import type { Workspace } from '@/server/workspace';

/** `action` is `subject.verb`, and `target` the name of what it was done to. */
export type NewEvent = Pick<AuditRecord, 'action'> &
  Partial<Omit<AuditRecord, 'id' | 'at' | 'userId' | 'email' | 'role'>>;

/** With no actor, no one was signed in. Inside a transaction, it stands or falls with the change. */
export function recordEvent(
  { store }: Workspace,
  actor: Pick<Actor, 'id' | 'role'> | null | undefined,
  event: NewEvent,
): void {
  const userId = actor?.id;
  const user = userId ? store.select().from(users).where(eq(users.id, userId)).get() : undefined;
  const who = { userId, email: user?.email, role: actor?.role };
  store
    .insert(auditEvents)
    .values({ details: {}, ...event, ...who, at: new Date() })
    .run();
}
