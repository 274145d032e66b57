import { AuditPage } from '@/components/audit/audit-page';
import { MESSAGES } from '@/components/i18n/messages';
import { loadForAdmin, pageLanguage } from '@/server/http/page';

export async function generateMetadata() {
  return { title: MESSAGES[await pageLanguage()].audit.title };
}

export default function Page() {
  return loadForAdmin(() => <AuditPage />);
}
