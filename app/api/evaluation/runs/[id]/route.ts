import { idParamsSchema } from '@/lib/api';
import { deleteRun, readRun } from '@/server/evaluation/stored-runs';
import { route } from '@/server/http/route';

const rules = { access: 'admin', params: idParamsSchema } as const;

export const GET = route(rules, ({ workspace, params, language }) =>
  readRun(workspace, params.id, language),
);

export const DELETE = route(rules, ({ workspace, params }) => deleteRun(workspace, params.id));
