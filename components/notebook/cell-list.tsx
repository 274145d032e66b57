import { Button, Group } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { useCallback, useMemo, useState } from 'react';
import { type Cell, MAX_CELLS, randomId } from '@/lib/notebook/document';
import { putCell } from '@/lib/notebook/edits';
import { useStore } from '../ui/store';
import { CELL_ICONS, CellFrame, useCellKinds } from './cell-frame';
import classes from './notebook.module.css';
import type { NotebookSession } from './state/notebook-session';
import { Suggestions } from './suggestions';

interface Props {
  session: NotebookSession;
  datasetId: string | null;
}

/** The list always ends in a question to type into, which joins the notebook at its first letter. */
export function CellList({ session, datasetId }: Props) {
  const t = useTranslations('cell');
  const otherKinds = useCellKinds().filter((kind) => kind !== 'question');
  const { sync, runs } = session;
  const cells = useStore(sync, ({ document }) => document.cells);
  const last = cells.at(-1);
  const endsUnasked = useStore(runs, (state) => last?.kind === 'question' && !state[last.id]);

  const [blankId, setBlankId] = useState(randomId);
  if (cells.some(({ id }) => id === blankId)) setBlankId(randomId());
  const blank = useMemo(() => ({ id: blankId, kind: 'question' as const, text: '' }), [blankId]);
  const prompt = endsUnasked && last?.kind === 'question' ? last : blank;
  const isFull = cells.length >= MAX_CELLS;
  const shown = prompt === blank && !isFull ? [...cells, blank] : cells;

  /** A cell's id, or `prompt` for whichever cell is next in that place. */
  const [focus, setFocus] = useState(cells.length === 0 ? 'prompt' : undefined);
  const focusPrompt = useCallback(() => setFocus('prompt'), []);
  const add = useCallback(
    (kind: Cell['kind'], index?: number) => {
      const id = randomId();
      sync.edit(putCell({ id, kind, text: '' }, index));
      setFocus(id);
    },
    [sync],
  );

  return (
    <div className={classes.cells}>
      {shown.map((cell, index) => (
        <CellFrame
          key={cell.id}
          cell={cell}
          index={index}
          isLast={index >= cells.length - 1}
          isPrompt={cell === prompt}
          autoFocus={focus === (cell === prompt ? 'prompt' : cell.id)}
          session={session}
          onAdd={isFull ? undefined : add}
          onPromptAsked={focusPrompt}
        />
      ))}
      <Group gap={4} mt={-18}>
        {otherKinds.map((kind) => {
          const Icon = CELL_ICONS[kind];
          return (
            <Button
              key={kind}
              size="compact-sm"
              fz="xs"
              variant="subtle"
              color="gray"
              c="dimmed"
              leftSection={<Icon size={14} />}
              disabled={isFull}
              onClick={() => add(kind, shown.length - 1)}
            >
              {t(`add.${kind}`)}
            </Button>
          );
        })}
      </Group>
      {datasetId && shown.length === 1 && (
        <Suggestions
          datasetId={datasetId}
          onAsk={(text) => {
            focusPrompt();
            void session.run({ ...prompt, text });
          }}
        />
      )}
    </div>
  );
}
