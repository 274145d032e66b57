import { Box, Center, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '../shell/logo';
import { Preferences } from '../shell/preferences';
import { Panel } from '../ui/page';

interface Props {
  title: string;
  lead: string;
  children: ReactNode;
}

export function AuthCard({ title, lead, children }: Props) {
  return (
    <Center component="main" mih="100dvh" p="md" pb="12vh" bg="var(--sunken)">
      <Stack w={400} maw="100%" gap="lg">
        <Group justify="space-between" px={4}>
          <Logo size={28} />
          <Preferences />
        </Group>
        <Panel>
          <Box p={28}>
            <Title fz="xl">{title}</Title>
            <Text size="sm" c="dimmed" mt={4} mb="lg">
              {lead}
            </Text>
            {children}
          </Box>
        </Panel>
      </Stack>
    </Center>
  );
}
