import { Box, Button, Group, Loader } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ListTree, type LucideIcon, Play, RotateCw, Square } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type RunnableCell, sameCell } from '@/lib/notebook/document';
import { AnswerView } from '../results/answer-view';
import { Timeline } from '../results/timeline';
import { IconButton } from '../ui/icon-button';
import { Failure, Notice } from '../ui/notice';
import { Panel } from '../ui/page';
import { ExportButton } from './export-button';
import classes from './notebook.module.css';
import type { RunState } from './state/cell-runs';

interface ToggleProps {
  icon: LucideIcon;
  label: string;
  open: boolean;
  onClick: () => void;
}

export function PanelToggle({ icon: Icon, label, open, onClick }: ToggleProps) {
  return (
    <Button
      size="compact-sm"
      fz="xs"
      variant={open ? 'light' : 'subtle'}
      color={open ? 'brand' : 'gray'}
      c={open ? undefined : 'dimmed'}
      leftSection={<Icon size={14} />}
      aria-expanded={open}
      onClick={onClick}
    >
      {label}
    </Button>
  );
}

interface Props {
  cell: RunnableCell;
  run?: RunState;
  heading: ReactNode;
  toggles?: ReactNode;
  /** A run is about to start by itself, so there is no need to offer one. */
  expectsRun?: boolean;
  onRun: () => void;
  onStop: () => void;
  onExport: () => Promise<Response>;
  onAsk?: (question: string) => void;
  /** Goes above the result, where the result's changing height cannot move it. */
  children: ReactNode;
}

/** A cell's controls, and the outcome of its last run. */
export function RunCard({
  cell,
  run,
  heading,
  toggles,
  expectsRun,
  onRun,
  onStop,
  onExport,
  onAsk,
  children,
}: Props) {
  const t = useTranslations('cell');
  const [showsTimeline, timeline] = useDisclosure();
  const { result, progress, failure } = run ?? {};
  const trace = progress ?? result?.answer.trace;
  const isStale = result !== undefined && !sameCell(cell, result.cell);
  const runAgain = (
    <Button size="compact-xs" variant="default" onClick={onRun}>
      {t('runAgain')}
    </Button>
  );

  return (
    <Panel>
      <div className={classes.cardHead}>
        <div className={classes.cardHeading}>{heading}</div>
        <Group gap={2} wrap="nowrap" ml="auto">
          {progress && <Loader size={14} mx={8} role="status" aria-label={t('running')} />}
          {toggles}
          {trace && (
            <PanelToggle
              icon={ListTree}
              label={t('timeline')}
              open={showsTimeline}
              onClick={timeline.toggle}
            />
          )}
          {result?.answer.status === 'success' && <ExportButton fetchFile={onExport} />}
          {progress ? (
            <IconButton icon={Square} label={t('stop')} onClick={onStop} />
          ) : (
            <IconButton icon={result ? RotateCw : Play} label={t('run')} onClick={onRun} />
          )}
        </Group>
      </div>
      {children}
      {showsTimeline && trace && (
        <div className={classes.drawer}>
          <Timeline trace={trace} />
        </div>
      )}
      {(Boolean(failure) || (isStale && !progress && !expectsRun)) && (
        <Box p="sm" className={classes.part}>
          {failure ? (
            <Failure error={failure} action={runAgain} />
          ) : (
            <Notice tone="caution" action={runAgain}>
              {t('stale')}
            </Notice>
          )}
        </Box>
      )}
      {result && (
        <div
          className={classes.part}
          data-outdated={isStale || undefined}
          aria-busy={progress !== undefined}
        >
          <AnswerView answer={result.answer} onAsk={onAsk} />
        </div>
      )}
    </Panel>
  );
}
