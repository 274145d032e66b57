import { Button, Group, Menu } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { ArrowDown, ArrowUp, Code, MessageCircleQuestion, Plus, Text, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { memo } from 'react';
import type { Cell } from '@/lib/notebook/document';
import { moveCell, putCell, removeCell } from '@/lib/notebook/edits';
import { useWritesSql } from '../shell/session';
import { IconButton } from '../ui/icon-button';
import { MarkdownCellView } from './markdown-cell';
import classes from './notebook.module.css';
import { QuestionCellView } from './question-cell';
import { SqlCellView } from './sql-cell';
import type { NotebookSession } from './state/notebook-session';

export const CELL_ICONS = { question: MessageCircleQuestion, sql: Code, markdown: Text };
const KINDS = ['question', 'sql', 'markdown'] as const;
const UNDO_MS = 10_000;

/** The kinds of cell that the user may add. */
export function useCellKinds() {
  const writesSql = useWritesSql();
  return KINDS.filter((kind) => kind !== 'sql' || writesSql);
}

interface Props {
  cell: Cell;
  index: number;
  isLast: boolean;
  isPrompt: boolean;
  autoFocus: boolean;
  session: NotebookSession;
  /** Absent when the notebook is full. */
  onAdd?: (kind: Cell['kind'], index: number) => void;
  onPromptAsked: () => void;
}

function CellActions({ cell, index, isLast, session: { sync }, onAdd }: Props) {
  const t = useTranslations('cell');
  const kinds = useCellKinds();

  function remove() {
    sync.edit(removeCell(cell.id));
    const undo = () => {
      sync.edit(putCell(cell, index));
      notifications.hide(toast);
    };
    const toast = notifications.show({
      autoClose: UNDO_MS,
      withCloseButton: false,
      message: (
        <Group justify="space-between" c="var(--mantine-color-text)">
          {t('deleted')}
          <Button size="compact-sm" variant="light" onClick={undo}>
            {t('undo')}
          </Button>
        </Group>
      ),
    });
  }

  return (
    <div className={classes.actions}>
      <Menu returnFocus={false}>
        <Menu.Target>
          <IconButton icon={Plus} label={t('insert')} disabled={!onAdd} />
        </Menu.Target>
        <Menu.Dropdown>
          {kinds.map((kind) => {
            const Icon = CELL_ICONS[kind];
            return (
              <Menu.Item
                key={kind}
                leftSection={<Icon size={14} />}
                onClick={() => onAdd?.(kind, index)}
              >
                {t(`kind.${kind}`)}
              </Menu.Item>
            );
          })}
        </Menu.Dropdown>
      </Menu>
      <IconButton
        icon={ArrowUp}
        label={t('moveUp')}
        disabled={index === 0}
        onClick={() => sync.edit(moveCell(cell.id, -1))}
      />
      <IconButton
        icon={ArrowDown}
        label={t('moveDown')}
        disabled={isLast}
        onClick={() => sync.edit(moveCell(cell.id, 1))}
      />
      <IconButton icon={Trash2} label={t('delete')} onClick={remove} />
    </div>
  );
}

/** Memoised, so that typing in one cell renders no other. */
export const CellFrame = memo(function CellFrame(props: Props) {
  const t = useTranslations('cell');
  const { cell, index, isPrompt, autoFocus, session, onPromptAsked } = props;
  const shared = { session, autoFocus };
  return (
    <article
      className={classes.cell}
      aria-label={t('label', { number: index + 1, kind: t(`kind.${cell.kind}`) })}
    >
      {cell.kind === 'question' && (
        <QuestionCellView
          cell={cell}
          isPrompt={isPrompt}
          onPromptAsked={onPromptAsked}
          {...shared}
        />
      )}
      {cell.kind === 'sql' && <SqlCellView cell={cell} {...shared} />}
      {cell.kind === 'markdown' && <MarkdownCellView cell={cell} {...shared} />}
      {!isPrompt && <CellActions {...props} />}
    </article>
  );
});
