import { idParamsSchema } from '@/lib/api';
import { userChangeSchema } from '@/lib/people';
import { route } from '@/server/http/route';
import { changeUser, removeUser } from '@/server/people/users';

const rules = { access: 'admin', params: idParamsSchema } as const;

export const PATCH = route(
  { ...rules, body: userChangeSchema },
  ({ workspace, actor, params, body }) => changeUser(workspace, actor, params.id, body),
);

export const DELETE = route(
  rules,
  ({ workspace, actor, params }) => void removeUser(workspace, actor, params.id),
);
