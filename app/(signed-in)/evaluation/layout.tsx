import type { ReactNode } from 'react';
import { MESSAGES } from '@/components/i18n/messages';
import { pageLanguage } from '@/server/http/page';

export async function generateMetadata() {
  return { title: MESSAGES[await pageLanguage()].evaluation.title };
}

export default function Layout({ children }: { children: ReactNode }) {
  return children;
}
