import { retentionSchema } from '@/lib/audit';
import { readRetention, setRetention } from '@/server/audit/retention';
import { route } from '@/server/http/route';

export const GET = route({ access: 'admin' }, ({ workspace }) => readRetention(workspace));

export const PUT = route({ access: 'admin', body: retentionSchema }, ({ workspace, actor, body }) =>
  setRetention(workspace, actor, body),
);
