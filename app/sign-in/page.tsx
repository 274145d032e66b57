import { redirect } from 'next/navigation';
import { SignIn } from '@/components/auth/sign-in';
import { hasAdmin } from '@/server/auth/setup';
import { pageVisitor } from '@/server/http/page';

export default async function SignInPage() {
  const { workspace, account } = await pageVisitor();
  if (account) redirect('/');
  return <SignIn awaitsSetup={!hasAdmin(workspace)} />;
}
