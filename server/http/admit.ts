import type { Account } from '@/lib/account';
import { isAdmin, isAnalyst } from '@/server/actor';
import { apiTokenOf, identify } from '@/server/auth/identify';
import type { Workspace } from '@/server/workspace';
import { isCrossOrigin } from './origin';
import { httpProblem } from './problems';

/**
 * Who may call a route. Which objects they may touch is for each service to decide. `browser` is
 * any user, but not by an API token, so that a stolen token cannot make itself a successor.
 */
export type Access = 'public' | 'user' | 'browser' | 'analyst' | 'admin';

function requireRank(account: Account, access: Exclude<Access, 'public'>): void {
  if (access === 'user' || access === 'browser' || isAdmin(account)) return;
  if (access !== 'analyst') throw httpProblem('admins_only');
  if (!isAnalyst(account)) throw httpProblem('analysts_only');
}

export async function admit(
  workspace: Workspace,
  { method, headers }: Request,
  access: Access,
): Promise<Account | undefined> {
  const { settings, limits } = workspace;
  const onlyReads = method === 'GET' || method === 'HEAD';
  if (!onlyReads && isCrossOrigin(settings, headers)) throw httpProblem('cross_origin');
  if (access === 'public') return undefined;
  const account = await identify(workspace, headers);
  if (!account) throw httpProblem('unauthenticated');
  limits.admitRequest(account.id, settings.requestsPerMinute);
  if (access === 'browser' && apiTokenOf(headers)) throw httpProblem('browser_only');
  requireRank(account, access);
  return account;
}
