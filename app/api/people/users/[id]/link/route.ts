import { idParamsSchema } from '@/lib/api';
import { createLink } from '@/server/auth/password-links';
import { route } from '@/server/http/route';

export const POST = route(
  { access: 'admin', params: idParamsSchema },
  ({ workspace, actor, params }) => createLink(workspace, actor, params.id),
);
