'use client';

import { Group, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { Check, Languages, Moon, Sun } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { LANGUAGE_COOKIE } from '@/lib/api';
import { type Bilingual, LANGUAGES, type Language } from '@/lib/language';
import { IconButton } from '../ui/icon-button';

const LANGUAGE_NAMES: Bilingual = { en: 'English', zh: '简体中文' };
const SCHEMES = ['light', 'dark', 'auto'] as const;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

const tick = (chosen: boolean) => chosen && <Check size={14} />;

export function Preferences() {
  const t = useTranslations('shell');
  const router = useRouter();
  const current = useLocale();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme('light') === 'dark';

  function chooseLanguage(language: Language) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    router.refresh();
  }

  return (
    <Group gap={0} wrap="nowrap">
      <Menu width={160}>
        <Menu.Target>
          <IconButton icon={Languages} label={t('language')} />
        </Menu.Target>
        <Menu.Dropdown>
          {LANGUAGES.map((language) => (
            <Menu.Item
              key={language}
              lang={language}
              rightSection={tick(language === current)}
              onClick={() => chooseLanguage(language)}
            >
              {LANGUAGE_NAMES[language]}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <Menu width={160}>
        <Menu.Target>
          <IconButton icon={isDark ? Moon : Sun} label={t('theme')} />
        </Menu.Target>
        <Menu.Dropdown>
          {SCHEMES.map((scheme) => (
            <Menu.Item
              key={scheme}
              rightSection={tick(scheme === colorScheme)}
              onClick={() => setColorScheme(scheme)}
            >
              {t(`schemes.${scheme}`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}
