import { expect, test } from 'vitest';
import { numbersAt } from './numbers';
import { tokenize } from './tokens';

function read(text) {
  const tokens = tokenize(text);
  return numbersAt(tokens, 0).find(({ end }) => end === tokens.length)?.value.value;
}

test.each([
  ['1,250.5', 1250.5],
  ['-3', -3],
  ['1.1k', 1100],
  ['2.5 million', 2_500_000],
  ['twenty five', 25],
  ['three hundred thousand', 300_000],
  ['十二', 12],
  ['二十五', 25],
  ['三千零五', 3005],
  ['两万五', 25_000],
  ['1万5千', 15_000],
  ['一百二十万', 1_200_000],
  ['1.5亿', 150_000_000],
  ['5 5', undefined],
  ['万', undefined],
])('%s is %s', (text, value) => {
  expect(read(text)).toBe(value);
});
