import { idParamsSchema } from '@/lib/api';
import { datasetSettingsSchema } from '@/lib/dataset';
import { overviewOf } from '@/lib/dataset-overview';
import { describeDataset } from '@/server/datasets/explore';
import { deleteDataset, updateDataset } from '@/server/datasets/manage';
import { route } from '@/server/http/route';

const rules = { access: 'user', params: idParamsSchema } as const;

export const GET = route(rules, async ({ workspace, actor, params }) =>
  overviewOf(await describeDataset(workspace, actor, params.id)),
);

export const PATCH = route(
  { ...rules, body: datasetSettingsSchema.partial() },
  ({ workspace, actor, params, body }) => updateDataset(workspace, actor, params.id, body),
);

export const DELETE = route(rules, ({ workspace, actor, params }) =>
  deleteDataset(workspace, actor, params.id),
);
