import { newUserSchema } from '@/lib/people';
import { invite } from '@/server/auth/password-links';
import { route } from '@/server/http/route';

export const POST = route({ access: 'admin', body: newUserSchema }, ({ workspace, actor, body }) =>
  invite(workspace, actor, body),
);
