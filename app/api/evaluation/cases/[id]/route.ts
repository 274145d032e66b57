import { idParamsSchema } from '@/lib/api';
import { caseDraftSchema } from '@/lib/evaluation/api';
import { changeCase, deleteCase } from '@/server/evaluation/own-suites';
import { route } from '@/server/http/route';

const rules = { access: 'admin', params: idParamsSchema } as const;

export const PUT = route(
  { ...rules, body: caseDraftSchema },
  ({ workspace, actor, params, body }) => changeCase(workspace, actor, params.id, body),
);

export const DELETE = route(rules, ({ workspace, params }) => deleteCase(workspace, params.id));
