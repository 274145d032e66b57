import { Group } from '@mantine/core';
import { Code } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { SqlCell } from '@/lib/notebook/document';
import { putCell } from '@/lib/notebook/edits';
import { SqlEditor } from '../editor/sql-editor';
import { useStore } from '../ui/store';
import type { CellProps } from './cell-props';
import classes from './notebook.module.css';
import { RunCard } from './run-card';

export function SqlCellView({ cell, session, autoFocus }: CellProps<SqlCell>) {
  const t = useTranslations('cell');
  const run = useStore(session.runs, (state) => state[cell.id]);
  const runCell = () => void session.run(cell);
  const heading = (
    <Group gap={6} fz="xs" c="dimmed">
      <Code size={14} />
      {t('sqlHint')}
    </Group>
  );
  return (
    <RunCard
      cell={cell}
      run={run}
      heading={heading}
      onRun={runCell}
      onStop={() => session.runs.stop(cell.id)}
      onExport={() => session.exportCell(cell.id)}
    >
      <div className={classes.drawer}>
        <SqlEditor
          value={cell.text}
          autoFocus={autoFocus}
          onChange={(text) => session.sync.edit(putCell({ ...cell, text }))}
          onRun={runCell}
        />
      </div>
    </RunCard>
  );
}
