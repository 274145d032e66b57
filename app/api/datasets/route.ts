import { listDatasets } from '@/server/datasets/records';
import { route } from '@/server/http/route';

export const GET = route({ access: 'user' }, ({ workspace, actor }) =>
  listDatasets(workspace, actor),
);
