import { HistoryPage } from '@/components/audit/history-page';
import { MESSAGES } from '@/components/i18n/messages';
import { loadForPage, pageLanguage } from '@/server/http/page';

export async function generateMetadata() {
  return { title: MESSAGES[await pageLanguage()].history.title };
}

export default function Page() {
  return loadForPage(() => <HistoryPage />);
}
