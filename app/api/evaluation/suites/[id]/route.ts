import { idParamsSchema } from '@/lib/api';
import { caseDraftSchema } from '@/lib/evaluation/api';
import { addCase, ownCases } from '@/server/evaluation/own-suites';
import { route } from '@/server/http/route';

const rules = { access: 'admin', params: idParamsSchema } as const;

export const GET = route(rules, ({ workspace, actor, params }) =>
  ownCases(workspace, actor, params.id),
);

export const POST = route(
  { ...rules, body: caseDraftSchema },
  ({ workspace, actor, params, body }) => addCase(workspace, actor, params.id, body),
);
