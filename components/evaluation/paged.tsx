import { Button } from '@mantine/core';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

const PAGE_SIZE = 100;

/** Draws a long list a page at a time. */
export function Paged<Item>({
  items,
  children,
}: {
  items: Item[];
  children: (item: Item) => ReactNode;
}) {
  const t = useTranslations('evaluation');
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <Button fullWidth variant="subtle" radius={0} onClick={() => setShown(shown + PAGE_SIZE)}>
          {t('more', { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}
