import { connectionSchema } from '@/lib/connection';
import { testConnection } from '@/server/datasets/connections';
import { route } from '@/server/http/route';

export const POST = route({ access: 'admin', body: connectionSchema }, ({ actor, body }) =>
  testConnection(actor, body),
);
