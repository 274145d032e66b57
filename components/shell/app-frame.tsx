'use client';

import { Burger, Drawer } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Logo } from './logo';
import { type Session, SessionContext } from './session';
import classes from './shell.module.css';
import { Sidebar } from './sidebar';

export function AppFrame({ session, children }: { session: Session; children: ReactNode }) {
  const t = useTranslations('shell');
  const [menuOpen, menu] = useDisclosure();
  return (
    <SessionContext value={session}>
      <a href="#content" className={classes.skip}>
        {t('skip')}
      </a>
      <header className={classes.narrowBar}>
        <Burger size="sm" opened={menuOpen} onClick={menu.toggle} aria-label={t('navigation')} />
        <Logo />
      </header>
      <div className={classes.rail}>
        <Sidebar />
      </div>
      <Drawer opened={menuOpen} onClose={menu.close} size={272} padding={0} withCloseButton={false}>
        <Sidebar onNavigate={menu.close} />
      </Drawer>
      <main id="content" className={classes.main}>
        {children}
      </main>
    </SessionContext>
  );
}
