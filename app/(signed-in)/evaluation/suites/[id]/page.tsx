import { SuitePage } from '@/components/evaluation/suite-page';
import { findDataset } from '@/server/datasets/records';
import { loadForAdmin } from '@/server/http/page';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const wanted = (await params).id;
  const { id, name, timeZone } = await loadForAdmin((workspace, account) =>
    findDataset(workspace, account, wanted),
  );
  return <SuitePage key={id} id={id} name={name} timeZone={timeZone} />;
}
