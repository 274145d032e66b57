import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { CUT_AT_HEADER, MAX_EXPORTED_ROWS } from '@/lib/notebook/document';
import { useFailureToast } from '../api/failures';
import { IconButton } from '../ui/icon-button';

const KEPT_FOR_SAVING_MS = 60_000;

async function saveFile(response: Response): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get('Content-Disposition')?.split('"')[1] ?? '';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR_SAVING_MS);
}

export function ExportButton({ fetchFile }: { fetchFile: () => Promise<Response> }) {
  const t = useTranslations('results');
  const exporting = useMutation({
    async mutationFn() {
      const response = await fetchFile();
      await saveFile(response);
      const rows = Number(response.headers.get(CUT_AT_HEADER));
      if (rows === 0) return;
      const message = t(rows < MAX_EXPORTED_ROWS ? 'cutByRole' : 'cutByLimit', { rows });
      notifications.show({ color: 'yellow', autoClose: false, message });
    },
    onError: useFailureToast(),
  });
  return (
    <IconButton
      icon={Download}
      label={t('export')}
      disabled={exporting.isPending}
      onClick={() => exporting.mutate()}
    />
  );
}
