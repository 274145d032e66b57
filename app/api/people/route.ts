import { route } from '@/server/http/route';
import { peopleOverview } from '@/server/people/overview';

export const GET = route({ access: 'admin' }, ({ workspace }) => peopleOverview(workspace));
