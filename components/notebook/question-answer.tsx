import { Button, Group, Text } from '@mantine/core';
import { useDebouncedCallback, useDisclosure } from '@mantine/hooks';
import { Code, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { QuestionCell } from '@/lib/notebook/document';
import { putCell } from '@/lib/notebook/edits';
import { SqlEditor } from '../editor/sql-editor';
import { AnswerActions } from '../evaluation/answer-actions';
import { Chips, Interpretation } from '../results/reading';
import classes from './notebook.module.css';
import { PanelToggle, RunCard } from './run-card';
import type { RunState } from './state/cell-runs';
import type { NotebookSession } from './state/notebook-session';

const RERUN_AFTER_MS = 700;

interface Props {
  cell: QuestionCell;
  run: RunState;
  session: NotebookSession;
  onAsk: (question: string) => void;
  onRefresh: () => void;
}

export function QuestionAnswer({ cell, run, session, onAsk, onRefresh }: Props) {
  const t = useTranslations('cell');
  const [showsSql, sqlPanel] = useDisclosure();
  const answer = run.result?.answer;
  const isEdited = cell.sql !== undefined;
  const sql = cell.sql ?? answer?.sql ?? undefined;

  const rerun = useDebouncedCallback(() => {
    const current = session.sync.state.document.cells.find(({ id }) => id === cell.id);
    if (current?.kind === 'question' && current.sql?.trim()) void session.run(current);
  }, RERUN_AFTER_MS);

  function runNow() {
    rerun.cancel();
    void session.run(cell);
  }

  function editSql(edited: string) {
    session.sync.edit(putCell({ ...cell, sql: edited }));
    rerun();
  }

  const edited = (
    <Group gap="xs">
      <Text size="xs" c="dimmed">
        {t('editedSql')}
      </Text>
      <Button
        size="compact-xs"
        variant="subtle"
        leftSection={<Undo2 size={13} />}
        onClick={() => onAsk(cell.text)}
      >
        {t('resetSql')}
      </Button>
    </Group>
  );
  return (
    <RunCard
      cell={cell}
      run={run}
      heading={isEdited ? edited : answer && <Interpretation answer={answer} />}
      toggles={
        <>
          {answer && (
            <AnswerActions key={answer.trace_id} notebookId={session.id} answer={answer} />
          )}
          {sql !== undefined && (
            <PanelToggle icon={Code} label="SQL" open={showsSql} onClick={sqlPanel.toggle} />
          )}
        </>
      }
      expectsRun={rerun.isPending() && Boolean(cell.sql?.trim())}
      onRun={onRefresh}
      onStop={() => session.runs.stop(cell.id)}
      onExport={() => session.exportCell(cell.id)}
      onAsk={onAsk}
    >
      {answer && !isEdited && <Chips answer={answer} />}
      {showsSql && sql !== undefined && (
        <div className={classes.drawer}>
          <SqlEditor value={sql} onChange={editSql} onRun={runNow} />
        </div>
      )}
    </RunCard>
  );
}
