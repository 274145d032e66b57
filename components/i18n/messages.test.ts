import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { MESSAGES } from './messages';

/** Replaces each message with the names of its parameters. Parsing fails on bad ICU syntax. */
function outline(messages, language) {
  if (typeof messages === 'string') {
    const parts = new IntlMessageFormat(messages, language).getAst();
    return [...new Set(parts.filter(({ type }) => type !== 0).map(({ value }) => value))].sort();
  }
  return Object.fromEntries(
    Object.entries(messages).map(([key, value]) => [key, outline(value, language)]),
  );
}

test('English and Chinese have the same keys, with the same parameters', () => {
  expect(outline(MESSAGES.zh, 'zh')).toEqual(outline(MESSAGES.en, 'en'));
});
