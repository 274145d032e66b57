import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog, DialogActions } from './dialog';
import { type Fields, onSubmitFields } from './form';
import { Failure } from './notice';

interface Props {
  title: string;
  size?: number;
  submitLabel: string;
  submission: { error: unknown; isPending: boolean };
  onSubmit: (fields: Fields) => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  submitLabel,
  submission,
  onSubmit,
  onClose,
  children,
  ...dialog
}: Props) {
  return (
    <Dialog {...dialog} onClose={onClose}>
      <form onSubmit={onSubmitFields(onSubmit)}>
        <Stack>
          {children}
          <Failure error={submission.error} />
          <DialogActions onCancel={onClose}>
            <Button type="submit" loading={submission.isPending}>
              {submitLabel}
            </Button>
          </DialogActions>
        </Stack>
      </form>
    </Dialog>
  );
}
