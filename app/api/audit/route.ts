import { auditQuerySchema } from '@/lib/audit';
import { searchEvents } from '@/server/audit/search';
import { route } from '@/server/http/route';

export const GET = route({ access: 'admin', query: auditQuerySchema }, ({ workspace, query }) =>
  searchEvents(workspace, query),
);
