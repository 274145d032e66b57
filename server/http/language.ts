import { LANGUAGE_COOKIE } from '@/lib/api';
import { LANGUAGES, type Language } from '@/lib/language';

/** The language that the user chose, or else the supported one that their browser likes best. */
export function languageOfRequest(headers: Headers): Language {
  const cookies = headers.get('cookie')?.split('; ') ?? [];
  const chosen = LANGUAGES.find((language) => cookies.includes(`${LANGUAGE_COOKIE}=${language}`));
  const accepted = (headers.get('accept-language') ?? '')
    .toLowerCase()
    .split(',')
    .map((range) => ({
      language: LANGUAGES.find((language) => language === range.trim().split(/[-;]/)[0]),
      weight: Number(range.split('q=')[1] ?? 1),
    }))
    .filter(({ language, weight }) => language && weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return chosen ?? accepted[0]?.language ?? 'en';
}
