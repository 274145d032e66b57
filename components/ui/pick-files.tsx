import { Button, FileButton } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import { useRef } from 'react';

interface Props {
  icon: LucideIcon;
  label: string;
  multiple?: boolean;
  onPick: (files: File[]) => void;
}

export function PickFiles({ icon: Icon, label, multiple, onPick }: Props) {
  const reset = useRef<() => void>(null);

  function pick(picked: File[] | File | null) {
    const files = [picked ?? []].flat();
    if (files.length > 0) onPick(files);
    // Otherwise choosing the same file again would be no change.
    reset.current?.();
  }

  return (
    <FileButton multiple={multiple} resetRef={reset} onChange={pick}>
      {(props) => (
        <Button
          size="compact-sm"
          fz="xs"
          variant="default"
          flex="none"
          leftSection={<Icon size={13} />}
          {...props}
        >
          {label}
        </Button>
      )}
    </FileButton>
  );
}
