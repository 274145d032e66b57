import { newTokenSchema } from '@/lib/account';
import { createToken, listTokens } from '@/server/auth/tokens';
import { route } from '@/server/http/route';

export const GET = route({ access: 'user' }, ({ workspace, actor }) =>
  listTokens(workspace, actor.id),
);

export const POST = route(
  { access: 'browser', body: newTokenSchema },
  ({ workspace, actor, body }) => createToken(workspace, actor, actor.id, body),
);
