import { Button, Group, Modal, type ModalProps, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Failure } from './notice';

/** Open for as long as it is rendered, so that each opening starts afresh. */
export function Dialog(props: Omit<ModalProps, 'opened'>) {
  const t = useTranslations('common');
  return <Modal opened closeButtonProps={{ 'aria-label': t('close') }} {...props} />;
}

export function DialogActions({
  onCancel,
  children,
}: {
  onCancel: () => void;
  children?: ReactNode;
}) {
  const t = useTranslations('common');
  return (
    <Group justify="flex-end" gap="xs" mt="xs">
      <Button variant="default" onClick={onCancel}>
        {t('cancel')}
      </Button>
      {children}
    </Group>
  );
}

interface DeleteProps {
  title: string;
  consequence: string;
  onDelete: () => Promise<void>;
  onClose: () => void;
}

export function DeleteDialog({ title, consequence, onDelete, onClose }: DeleteProps) {
  const t = useTranslations('common');
  const deletion = useMutation({ mutationFn: onDelete });
  return (
    <Dialog title={title} onClose={onClose}>
      <Stack>
        <Text size="sm">{consequence}</Text>
        <Failure error={deletion.error} />
        <DialogActions onCancel={onClose}>
          <Button color="red.9" loading={deletion.isPending} onClick={() => deletion.mutate()}>
            {t('delete')}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
