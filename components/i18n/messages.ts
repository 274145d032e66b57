import type { Language } from '@/lib/language';
import en from './en.json';
import zh from './zh.json';

export type Messages = typeof en;

export const MESSAGES: Record<Language, Messages> = { en, zh };

declare module 'next-intl' {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}
