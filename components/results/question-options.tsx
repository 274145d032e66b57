import { UnstyledButton } from '@mantine/core';
import { CornerDownRight } from 'lucide-react';
import classes from './results.module.css';

interface Props {
  questions: string[];
  onAsk: (question: string) => void;
}

export function QuestionOptions({ questions, onAsk }: Props) {
  return (
    <div className={classes.options}>
      {questions.map((question) => (
        <UnstyledButton key={question} className={classes.option} onClick={() => onAsk(question)}>
          <CornerDownRight size={14} />
          {question}
        </UnstyledButton>
      ))}
    </div>
  );
}
