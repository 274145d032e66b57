import { AccountPage } from '@/components/account/account-page';
import { MESSAGES } from '@/components/i18n/messages';
import { loadForPage, pageLanguage } from '@/server/http/page';
import { userByEmail } from '@/server/people/accounts';

export async function generateMetadata() {
  return { title: MESSAGES[await pageLanguage()].account.title };
}

export default async function Page() {
  const user = await loadForPage((workspace, { email }) => userByEmail(workspace, email));
  return <AccountPage hasPassword={Boolean(user?.passwordHash)} />;
}
