import { expect, test } from 'vitest';
import { entryOf, maskedBy, tidy, withEntry, withMasked } from './edits';

const SENSITIVE = ['phone', 'email'];

test.each([
  [{}, ['phone', 'email', 'age'], { mask: ['age'] }],
  [{}, ['phone'], { unmask: ['email'] }],
  [{ unmask: ['email'] }, ['phone', 'email'], {}],
  [{ mask: ['phone'] }, ['phone', 'email'], { mask: ['phone'] }],
  [{ mask: ['phone'], rows: ' ' }, [], { unmask: ['phone', 'email'] }],
])('masking in %o the columns %o gives %o', (grant, masked, expected) => {
  const changed = tidy(withMasked(grant, SENSITIVE, masked));
  expect(changed).toEqual(expected);
  expect(maskedBy(changed, SENSITIVE)).toEqual(masked);
});

test('a name that every object has is still only a name', () => {
  expect(entryOf({}, 'constructor')).toBeUndefined();
  expect(Object.keys(withEntry({ a: 1 }, '__proto__', 2))).toEqual(['a', '__proto__']);
});
