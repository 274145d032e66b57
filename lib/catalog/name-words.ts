import stem from 'wink-porter2-stemmer';

/** `unitPrice`, `Unit Price` and `unit_price` all give `['unit', 'price']`. */
export function nameWords(name: string): string[] {
  return (
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{Script=Han}+|\p{N}+|(?:(?!\p{Script=Han})\p{L})+/gu) ?? []
  );
}

/** As `nameWords`, with `categories` and `category` made equal. */
export function nameStems(name: string): string[] {
  return nameWords(name).map((word) => (/^[a-z]+$/.test(word) ? stem(word) : word));
}
