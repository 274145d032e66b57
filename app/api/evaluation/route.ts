import { evaluationOverview } from '@/server/evaluation/overview';
import { route } from '@/server/http/route';

export const GET = route({ access: 'admin' }, ({ workspace, language }) =>
  evaluationOverview(workspace, language),
);
