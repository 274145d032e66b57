import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { AUDIT_TRIGGERS } from './schema/audit';

/** Opens Askbook's own database, creating it or bringing it up to date. */
export function openStore(path: string, migrationsFolder: string) {
  const database = new Database(path);
  database.pragma('journal_mode = WAL');
  // An edit that was acknowledged has to survive a power cut too.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  const store = drizzle(database);
  try {
    migrate(store, { migrationsFolder });
  } catch {
    // Drizzle decides what to apply before it takes the lock, so a second process can lose a race.
    migrate(store, { migrationsFolder });
  }
  database.exec(AUDIT_TRIGGERS);
  return store;
}

export type Store = ReturnType<typeof openStore>;

/** For frequent writes. They survive a crash of the process, but a power cut can lose the last few. */
export function withoutFlushing({ $client: database }: Store, write: () => void): void {
  database.pragma('synchronous = NORMAL');
  try {
    write();
  } finally {
    database.pragma('synchronous = FULL');
  }
}
