import { useQuery } from '@tanstack/react-query';
import { useLocale, useTranslations } from 'next-intl';
import { suggestionsQuery } from '../api/queries';
import { QuestionOptions } from '../results/question-options';
import { Loaded } from '../ui/loaded';
import { Section } from '../ui/page';

interface Props {
  datasetId: string;
  onAsk: (question: string) => void;
}

export function Suggestions({ datasetId, onAsk }: Props) {
  const t = useTranslations('notebook');
  const query = useQuery(suggestionsQuery(datasetId, useLocale()));
  if (query.data?.length === 0) return null;
  return (
    <Section title={t('suggestions')}>
      <Loaded query={query}>
        {(questions) => <QuestionOptions questions={questions} onAsk={onAsk} />}
      </Loaded>
    </Section>
  );
}
