import { EmptyState, Group, Select, Stack, Text, UnstyledButton } from '@mantine/core';
import { Waypoints } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { Join, JoinSide } from '@/lib/catalog/types';
import classes from './datasets.module.css';
import { BOX, keyOf, layOutJoins, type TableBox } from './join-layout';

const BEND = 44;
const MAX_CHOICES = 50;

function JoinLine({ join, boxes }: { join: Join; boxes: Map<string, TableBox> }) {
  const pointOf = (side: JoinSide, offset: number) => {
    const { x = 0, y = 0, keys = [] } = boxes.get(side.table) ?? {};
    return { x: x + offset, y: y + BOX.header + (keys.indexOf(keyOf(side)) + 0.5) * BOX.row };
  };
  const [from, to] = [pointOf(join.from, BOX.width), pointOf(join.to, 0)];
  return (
    <g>
      <path
        d={`M${from.x} ${from.y}C${from.x + BEND} ${from.y} ${to.x - BEND} ${to.y} ${to.x} ${to.y}`}
        strokeDasharray={join.origin === 'inferred' ? '4 4' : undefined}
      />
      <text x={from.x + 6} y={from.y - 5}>
        {join.cardinality === 'many_to_one' ? 'n' : '1'}
      </text>
      <text x={to.x - 12} y={to.y - 5}>
        1
      </text>
    </g>
  );
}

interface Props {
  joins: Join[];
  /** The table to draw around, when there are too many to draw all. */
  focus: string;
  onFocus: (table: string) => void;
  onOpen: (table: string) => void;
}

export function JoinDiagram({ joins: allJoins, focus, onFocus, onOpen }: Props) {
  const t = useTranslations('dataset');
  const { boxes, joins, width, height } = useMemo(
    () => layOutJoins(allJoins, focus),
    [allJoins, focus],
  );
  if (allJoins.length === 0)
    return (
      <EmptyState
        my={64}
        icon={<Waypoints />}
        title={t('noJoins')}
        description={t('noJoinsText')}
      />
    );

  const joined = new Set([focus, ...allJoins.flatMap(({ from, to }) => [from.table, to.table])]);
  return (
    <Stack gap="xs">
      {joins.length < allJoins.length && (
        <Group align="flex-end" justify="space-between">
          <Select
            size="xs"
            w={260}
            label={t('around')}
            data={[...joined]}
            limit={MAX_CHOICES}
            searchable
            value={focus}
            onChange={(table) => table && onFocus(table)}
          />
          <Text size="xs" c="dimmed">
            {t('someJoins', { shown: joins.length, total: allJoins.length })}
          </Text>
        </Group>
      )}
      <div className={classes.board}>
        <div className={classes.diagram} style={{ width, height }}>
          <svg
            width={width}
            height={height}
            role="img"
            aria-label={joins
              .map(({ from, to }) => `${from.table}.${keyOf(from)} → ${to.table}.${keyOf(to)}`)
              .join('; ')}
          >
            {joins.map((join) => (
              <JoinLine key={JSON.stringify([join.from, join.to])} join={join} boxes={boxes} />
            ))}
          </svg>
          {[...boxes.values()].map(({ name, keys, x, y }) => (
            <UnstyledButton
              key={name}
              className={classes.box}
              left={x}
              top={y}
              w={BOX.width}
              title={name}
              onClick={() => onOpen(name)}
            >
              <Text span display="block" size="sm" fw={560} truncate lh={`${BOX.header}px`}>
                {name}
              </Text>
              {keys.map((key) => (
                <Text
                  key={key}
                  span
                  display="block"
                  size="xs"
                  c="dimmed"
                  truncate
                  lh={`${BOX.row}px`}
                >
                  {key}
                </Text>
              ))}
            </UnstyledButton>
          ))}
        </div>
      </div>
      <Text size="xs" c="dimmed">
        {t('joinLegend')}
      </Text>
    </Stack>
  );
}
