import { Button, Group, TextInput } from '@mantine/core';
import { MAX_QUESTION_LENGTH } from '@/lib/answer';
import { onSubmitFields } from '../ui/form';

interface Props {
  label: string;
  submitLabel: string;
  isPending: boolean;
  onSubmit: (question: string) => void;
}

export function QuestionForm({ label, submitLabel, isPending, onSubmit }: Props) {
  return (
    <form onSubmit={onSubmitFields(({ question }) => onSubmit(String(question)))}>
      <Group gap="xs" align="flex-end" wrap="nowrap">
        <TextInput
          required
          name="question"
          label={label}
          flex={1}
          pattern=".*\S.*"
          maxLength={MAX_QUESTION_LENGTH}
        />
        <Button type="submit" variant="default" loading={isPending}>
          {submitLabel}
        </Button>
      </Group>
    </form>
  );
}
