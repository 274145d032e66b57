import { idParamsSchema } from '@/lib/api';
import { ownSuiteText } from '@/server/evaluation/own-suites';
import { route } from '@/server/http/route';

const headers = {
  'Content-Type': 'application/jsonl; charset=utf-8',
  'Content-Disposition': 'attachment; filename="cases.jsonl"',
};

export const GET = route(
  { access: 'admin', params: idParamsSchema },
  ({ workspace, actor, params }) =>
    new Response(ownSuiteText(workspace, actor, params.id), { headers }),
);
