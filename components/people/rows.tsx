import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Nothing, Panel } from '../ui/page';
import classes from './people.module.css';

export function Rows({ empty, children }: { empty?: string; children: ReactNode[] }) {
  return (
    <Panel>
      {children.length > 0 ? (
        <Box component="ul" m={0} p={0}>
          {children}
        </Box>
      ) : (
        <Nothing>{empty}</Nothing>
      )}
    </Panel>
  );
}

interface RowProps {
  icon: ReactNode;
  title: string;
  detail: string;
  children?: ReactNode;
}

export function Row({ icon, title, detail, children }: RowProps) {
  return (
    <li className={classes.row}>
      {icon}
      <Box flex={1} miw={0}>
        <Text inherit truncate fw={520}>
          {title}
        </Text>
        <Text size="xs" lineClamp={2} c="dimmed" title={detail}>
          {detail}
        </Text>
      </Box>
      {children}
    </li>
  );
}
