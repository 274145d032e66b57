import '@fontsource-variable/inter/index.css';
import '@mantine/core/styles.css';
import '@mantine/dropzone/styles.css';
import '@mantine/notifications/styles.css';
import './global.css';
import { ColorSchemeScript, mantineHtmlProps } from '@mantine/core';
import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { MESSAGES } from '@/components/i18n/messages';
import { Providers } from '@/components/shell/providers';
import { pageLanguage } from '@/server/http/page';

export const metadata: Metadata = {
  title: { default: 'Askbook', template: '%s · Askbook' },
  icons: '/logo.svg',
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  const language = await pageLanguage();
  const nonce = (await headers()).get('x-nonce') ?? undefined;
  return (
    <html lang={language === 'zh' ? 'zh-CN' : language} {...mantineHtmlProps}>
      <head>
        <ColorSchemeScript nonce={nonce} defaultColorScheme="auto" />
      </head>
      <body>
        <Providers language={language} messages={MESSAGES[language]}>
          {children}
        </Providers>
      </body>
    </html>
  );
}
