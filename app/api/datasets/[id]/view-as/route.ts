import { z } from 'zod';
import { idParamsSchema } from '@/lib/api';
import { trialQuestionSchema } from '@/lib/dataset-policy';
import { askAsUser, viewAsUser } from '@/server/datasets/view-as';
import { route } from '@/server/http/route';

const rules = { access: 'admin', params: idParamsSchema } as const;

export const GET = route(
  { ...rules, query: z.object({ user: z.string(), table: z.string().optional() }) },
  ({ workspace, actor, params, query }) => viewAsUser(workspace, actor, params.id, query),
);

export const POST = route(
  { ...rules, body: trialQuestionSchema.extend({ user: z.string() }) },
  ({ workspace, actor, params, body, request }) =>
    askAsUser(workspace, actor, params.id, body, request.signal),
);
