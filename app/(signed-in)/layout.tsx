import type { ReactNode } from 'react';
import { AppFrame } from '@/components/shell/app-frame';
import { listDatasets } from '@/server/datasets/records';
import { loadForPage } from '@/server/http/page';
import { listNotebooks } from '@/server/notebooks/notebooks';

export default async function SignedInLayout({ children }: { children: ReactNode }) {
  const session = await loadForPage((workspace, account) => ({
    account,
    notebooks: listNotebooks(workspace, account),
    datasets: listDatasets(workspace, account),
  }));
  return <AppFrame session={session}>{children}</AppFrame>;
}
