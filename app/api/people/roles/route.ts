import { roleSchema } from '@/lib/people';
import { route } from '@/server/http/route';
import { createRole } from '@/server/people/roles';

export const POST = route({ access: 'admin', body: roleSchema }, ({ workspace, actor, body }) =>
  createRole(workspace, actor, body),
);
