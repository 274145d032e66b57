import { checked } from '@/cli/checked';
import { printable, printJson } from '@/cli/output';
import { textTable } from '@/cli/text-table';
import { type NewToken, newTokenSchema } from '@/lib/account';
import { OWNER } from '@/server/actor';
import { createToken, listTokens, revokeToken } from '@/server/auth/tokens';
import { findPerson } from '@/server/people/accounts';
import type { Workspace } from '@/server/workspace';

interface Options {
  json?: boolean;
}

export function create(workspace: Workspace, email: string, options: Options & NewToken): void {
  const created = createToken(workspace, OWNER, email, checked(newTokenSchema, options));
  if (options.json) printJson(created);
  else console.log(created.token);
}

export function list(workspace: Workspace, email: string | undefined, { json }: Options): void {
  const userId = email === undefined ? undefined : findPerson(workspace, email).id;
  const tokens = listTokens(workspace, userId);
  const day = (time: string | null) => time?.slice(0, 10) ?? 'never';
  const rows = tokens.map(({ id, email, name, ending, lastUsedAt, expiresAt }) => [
    ...[id, email, name, `…${ending}`],
    ...[lastUsedAt, expiresAt].map(day),
  ]);
  if (json) printJson(tokens);
  else console.log(textTable(['Id', 'User', 'Name', 'Token', 'Last used', 'Expires'], rows));
}

export function revoke(workspace: Workspace, id: string, { json }: Options): void {
  const token = revokeToken(workspace, OWNER, id);
  if (json) printJson(token);
  else console.error(printable(`Revoked “${token.name}” of ${token.email}.`));
}
