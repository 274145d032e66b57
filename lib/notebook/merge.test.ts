import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentSchema } from './document';
import { moveCell, putCell, removeCell } from './edits';
import { mergeDocuments } from './merge';

/** `a b2` is the cells a and b, each with its word as its text. */
const notebook = (words) => ({
  title: '',
  cells: words.split(' ').map((text) => ({ id: text[0], kind: 'markdown', text })),
});
const textsOf = ({ cells }) => cells.map(({ text }) => text);
const base = notebook('a b c');

test.each([
  ['a1 b c', 'a b c2', 'a1 b c2', false],
  ['a x b c', 'a b c y', 'a x b c y', false],
  ['c a b', 'a b2 y c', 'c a b2 y', false],
  ['a c', 'a b', 'a', false],
  ['a b1 c', 'a b1 c', 'a b1 c', false],
  ['a b1 c', 'a b2 c', 'a b2 b1 c', true],
  ['a c', 'a b2 c', 'a b2 c', true],
])('mine %s and theirs %s give %s', (mine, theirs, merged, clashed) => {
  const merge = mergeDocuments(base, notebook(mine), notebook(theirs));
  expect([textsOf(merge.document).join(' '), merge.clashed]).toEqual([merged, clashed]);
});

test('no text that either side wrote is lost, and an idle side changes nothing', () => {
  const id = fc.constantFrom(...'abcde');
  const edit = fc.oneof(
    fc
      .tuple(id, fc.nat(9), fc.nat(3))
      .map(([id, n, at]) => putCell({ id, kind: 'markdown', text: `new${n}` }, at)),
    id.map(removeCell),
    id.map((id) => moveCell(id, 1)),
  );
  const edited = fc
    .array(edit)
    .map((edits) => edits.reduce((document, apply) => apply(document), base));
  fc.assert(
    fc.property(edited, edited, (mine, theirs) => {
      const { document } = mergeDocuments(base, mine, theirs);
      const written = [...textsOf(mine), ...textsOf(theirs)].filter((text) =>
        text.startsWith('new'),
      );
      expect(textsOf(documentSchema.parse(document))).toEqual(expect.arrayContaining(written));
      expect(mergeDocuments(base, base, theirs).document).toEqual(theirs);
      expect(mergeDocuments(base, mine, base).document).toEqual(mine);
    }),
    { seed: 1, numRuns: 500 },
  );
});
