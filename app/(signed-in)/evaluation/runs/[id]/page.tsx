import { RunPage } from '@/components/evaluation/run-page';
import { findRun } from '@/server/evaluation/stored-runs';
import { loadForAdmin } from '@/server/http/page';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  await loadForAdmin((workspace) => findRun(workspace, id));
  return <RunPage key={id} id={id} />;
}
