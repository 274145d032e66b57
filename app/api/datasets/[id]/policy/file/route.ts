import { idParamsSchema } from '@/lib/api';
import { policyFileSchema } from '@/lib/dataset-policy';
import { importPolicyYaml, policyYaml } from '@/server/datasets/policy';
import { download } from '@/server/http/download';
import { route } from '@/server/http/route';

const rules = { access: 'user', params: idParamsSchema } as const;

export const GET = route(rules, ({ workspace, actor, params }) =>
  download(policyYaml(workspace, actor, params.id), 'policy', 'yaml'),
);

export const PUT = route(
  { ...rules, body: policyFileSchema },
  ({ workspace, actor, params, body }) => importPolicyYaml(workspace, actor, params.id, body),
);
