import { IntlMessageFormat } from 'intl-messageformat';
import type { Bilingual, Language } from '@/lib/language';

export type MessageParams = Record<string, string | number>;

const compiled = new Map<string, IntlMessageFormat>();

/** Fills an ICU message. Parameters are text: braces or tags inside them mean nothing. */
export function formatMessage(
  message: Bilingual,
  language: Language,
  params: MessageParams = {},
): string {
  const key = `${language}:${message[language]}`;
  let format = compiled.get(key);
  if (!format) {
    format = new IntlMessageFormat(message[language], language, undefined, { ignoreTag: true });
    compiled.set(key, format);
  }
  return String(format.format(params));
}
