import { Group, Image, Text } from '@mantine/core';

export function Logo({ size = 22 }: { size?: number }) {
  return (
    <Group gap={size * 0.4} wrap="nowrap">
      <Image src="/logo.svg" alt="" w={size} h={size} />
      <Text span fz={size * 0.72} fw={650} lts="-0.02em">
        Askbook
      </Text>
    </Group>
  );
}
