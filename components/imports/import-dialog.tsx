import { Button, Fieldset, Group, Pill, Progress, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { Dialog, DialogActions } from '../ui/dialog';
import { Failure } from '../ui/notice';
import { PickFiles } from '../ui/pick-files';
import { useStore } from '../ui/store';
import type { ImportFlow } from './import-flow';
import { ImportPreview } from './import-preview';

function Activity({ state: { activity, upload } }: Pick<ImportFlow, 'state'>) {
  const t = useTranslations('import');
  const format = useFormatter();
  if (!activity) return null;
  const label = upload ? t('uploadingFile', { name: upload.name }) : t(activity);
  return (
    <Stack gap={6}>
      <Group justify="space-between" wrap="nowrap" fz="sm">
        <Text inherit truncate>
          {label}
        </Text>
        {upload && format.number(upload.fraction, { style: 'percent' })}
      </Group>
      <Progress
        size="sm"
        value={(upload?.fraction ?? 1) * 100}
        animated={!upload}
        aria-label={label}
      />
    </Stack>
  );
}

export function ImportDialog({ flow, onClose }: { flow: ImportFlow; onClose: () => void }) {
  const t = useTranslations('import');
  const state = useStore(flow, (current) => current);
  const { files, choices, preview, activity, failure } = state;
  const isReady = preview?.questions.length === 0 && !activity && !failure;
  useWindowEvent('pagehide', () => flow.cancel());

  function cancel() {
    flow.cancel();
    onClose();
  }

  return (
    <Dialog
      title={t(preview ? 'review' : 'title')}
      size={preview ? 920 : 520}
      closeOnClickOutside={false}
      onClose={cancel}
    >
      <Stack>
        <Fieldset variant="unstyled" disabled={activity !== undefined} miw={0}>
          <Stack>
            <Group gap={6}>
              {files.map(({ name, appendTo }) => (
                <Pill
                  key={name}
                  size="md"
                  fz="xs"
                  radius="sm"
                  withRemoveButton
                  removeButtonProps={{
                    'aria-label': t('removeFile', { name }),
                    'aria-hidden': false,
                    tabIndex: 0,
                  }}
                  onRemove={() => flow.remove(name)}
                >
                  {appendTo ? `${name} → ${appendTo}` : name}
                </Pill>
              ))}
              <PickFiles
                icon={Plus}
                label={t('addFiles')}
                multiple
                onPick={(picked) => flow.add(picked)}
              />
            </Group>
            {preview && (
              <ImportPreview
                preview={preview}
                choices={choices}
                onChoose={(chosen) => flow.choose(chosen)}
              />
            )}
          </Stack>
        </Fieldset>
        <Activity state={state} />
        <Failure
          error={failure}
          action={
            files.length > 0 && (
              <Button
                size="compact-xs"
                variant="default"
                onClick={() => flow.choose(preview?.choices ?? choices)}
              >
                {t(preview ? 'backToPreview' : 'readAgain')}
              </Button>
            )
          }
        />
        <DialogActions onCancel={cancel}>
          {preview && (
            <Button disabled={!isReady} onClick={() => flow.commit()}>
              {t(flow.datasetId ? 'update' : 'import')}
            </Button>
          )}
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
