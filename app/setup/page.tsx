import { redirect } from 'next/navigation';
import { Setup } from '@/components/auth/setup';
import { isSetupToken } from '@/server/auth/setup';
import { pageVisitor } from '@/server/http/page';
import { hasAdmin } from '@/server/people/accounts';

export default async function SetupPage(props: { searchParams: Promise<{ token?: unknown }> }) {
  const { workspace } = await pageVisitor();
  if (hasAdmin(workspace)) redirect('/sign-in');
  const token = String((await props.searchParams).token);
  return <Setup token={isSetupToken(workspace, token) ? token : null} />;
}
