import { auditQuerySchema } from '@/lib/audit';
import { exportEvents } from '@/server/audit/search';
import { download, streamOf } from '@/server/http/download';
import { route } from '@/server/http/route';

export const GET = route(
  { access: 'admin', query: auditQuerySchema },
  ({ workspace, actor, query }) =>
    download(streamOf(exportEvents(workspace, actor, query)), 'audit', 'csv'),
);
