import type { People } from '@/lib/people';
import type { Workspace } from '@/server/workspace';
import { listUsers } from './accounts';
import { grantsByRole, listRoles } from './roles';

export function peopleOverview(workspace: Workspace): People {
  const grants = grantsByRole(workspace);
  const roles = listRoles(workspace);
  return {
    users: listUsers(workspace),
    roles: roles.map((role) => ({ ...role, datasets: grants.get(role.name) ?? [] })),
    awaitedRoles: [...grants]
      .filter(([name]) => !roles.some((role) => role.name === name))
      .map(([name, datasets]) => ({ name, datasets })),
  };
}
