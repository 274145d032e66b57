import { MESSAGES } from '@/components/i18n/messages';
import { PeoplePage } from '@/components/people/people-page';
import { loadForAdmin, pageLanguage } from '@/server/http/page';

export async function generateMetadata() {
  return { title: MESSAGES[await pageLanguage()].people.title };
}

export default function Page() {
  return loadForAdmin(() => <PeoplePage />);
}
