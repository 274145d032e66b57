import { EvaluationPage } from '@/components/evaluation/evaluation-page';
import { loadForAdmin } from '@/server/http/page';

export default function Page() {
  return loadForAdmin(() => <EvaluationPage />);
}
