import { DatasetPage } from '@/components/datasets/dataset-page';
import { findDataset } from '@/server/datasets/records';
import { loadForPage } from '@/server/http/page';

interface Props {
  params: Promise<{ id: string }>;
}

async function datasetOf({ params }: Props) {
  const { id } = await params;
  return loadForPage((workspace, account) => findDataset(workspace, account, id));
}

export async function generateMetadata(props: Props) {
  return { title: (await datasetOf(props)).name };
}

export default async function Page(props: Props) {
  const { id } = await datasetOf(props);
  return <DatasetPage key={id} id={id} />;
}
