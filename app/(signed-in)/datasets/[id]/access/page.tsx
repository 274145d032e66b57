import { notFound } from 'next/navigation';
import { AccessPage } from '@/components/access/access-page';
import { MESSAGES } from '@/components/i18n/messages';
import { isAnalyst } from '@/server/actor';
import { findDataset } from '@/server/datasets/records';
import { ownsDataset } from '@/server/datasets/running-source';
import { loadForPage, pageLanguage } from '@/server/http/page';

export async function generateMetadata() {
  return { title: MESSAGES[await pageLanguage()].access.title };
}

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return loadForPage((workspace, account) => {
    const dataset = findDataset(workspace, account, id);
    if (!ownsDataset(account, dataset) || !isAnalyst(account)) notFound();
    return <AccessPage key={dataset.id} id={dataset.id} name={dataset.name} />;
  });
}
