import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Dialog } from '../ui/dialog';

interface Props {
  title: string;
  lead: string;
  secret: string;
  onClose: () => void;
}

/** A link or a token, at the one time that it can be shown. */
export function SecretDialog({ title, lead, secret, onClose }: Props) {
  const t = useTranslations('people');
  const { copy, copied } = useClipboard();
  const Icon = copied ? Check : Copy;
  return (
    <Dialog title={title} size={540} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Text size="sm">{lead}</Text>
        <TextInput
          aria-label={title}
          value={secret}
          readOnly
          data-autofocus
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: 12 } }}
          onFocus={({ target }) => target.select()}
        />
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={onClose}>
            {t('done')}
          </Button>
          {/* Over plain HTTP there is no clipboard, and the text is already selected. */}
          {isSecureContext && (
            <Button leftSection={<Icon size={14} />} onClick={() => copy(secret)}>
              {t(copied ? 'copied' : 'copy')}
            </Button>
          )}
        </Group>
      </Stack>
    </Dialog>
  );
}
