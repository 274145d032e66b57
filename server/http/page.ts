import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import type { Account } from '@/lib/account';
import { isProblem } from '@/lib/problem';
import { isAdmin } from '@/server/actor';
import { identify } from '@/server/auth/identify';
import { sharedWorkspace, type Workspace } from '@/server/workspace';
import { languageOfRequest } from './language';

export const pageLanguage = async () => languageOfRequest(await headers());

/** Reading the headers first keeps a build from opening the home folder. */
export const pageVisitor = cache(async () => {
  const requestHeaders = await headers();
  const workspace = sharedWorkspace();
  return { workspace, account: await identify(workspace, requestHeaders) };
});

/** How a page reads anything: as the signed-in user, with "not found" for what is not theirs. */
export async function loadForPage<Data>(
  load: (workspace: Workspace, account: Account) => Data,
): Promise<Data> {
  const { workspace, account } = await pageVisitor();
  if (!account) redirect('/sign-in');
  try {
    return await load(workspace, account);
  } catch (error) {
    if (isProblem(error) && error.kind === 'not_found') notFound();
    throw error;
  }
}

/** For anyone else, an admin's page does not exist. */
export const loadForAdmin: typeof loadForPage = (load) =>
  loadForPage((workspace, account) => (isAdmin(account) ? load(workspace, account) : notFound()));
