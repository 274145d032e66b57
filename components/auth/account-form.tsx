import { Button, Stack } from '@mantine/core';
import { useMounted } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { onSubmitFields } from '../ui/form';
import { Failure } from '../ui/notice';

interface Props {
  path: string;
  submitLabel: string;
  children: ReactNode;
}

/** A form whose success signs the user in. */
export function AccountForm({ path, submitLabel, children }: Props) {
  const submission = useMutation({
    mutationFn: (fields: object) => api('POST', path, fields),
    onSuccess: () => location.replace('/'),
  });
  // Until scripts run, a submission would put the password in the address.
  const isLive = useMounted();
  return (
    <form onSubmit={onSubmitFields(submission.mutate)}>
      <Stack>
        {children}
        <Failure error={submission.error} />
        <Button
          type="submit"
          mt={4}
          disabled={!isLive}
          loading={submission.isPending || submission.isSuccess}
        >
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}
