import type { Language } from '@/lib/language';
import en from './en.json';
import peopleEn from './people.en.json';
import peopleZh from './people.zh.json';
import zh from './zh.json';

export type Messages = typeof en & typeof peopleEn;

export const MESSAGES: Record<Language, Messages> = {
  en: { ...en, ...peopleEn },
  zh: { ...zh, ...peopleZh },
};

declare module 'next-intl' {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}
