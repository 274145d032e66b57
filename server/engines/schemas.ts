import type { Connection } from '@/lib/connection';
import { connectionProblem } from './connection-problems';

/** The schemas that the connection names, each of which must exist, or else the `usual` ones. */
export function exposedSchemas(connection: Connection, existing: string[], usual: string[]) {
  const schema = connection.schemas.find((name) => !existing.includes(name));
  if (schema !== undefined) throw connectionProblem('schema_not_found', connection, { schema });
  return connection.schemas.length > 0 ? connection.schemas : usual;
}
