import { branchNameOf } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { closedKeysIn, keysIn } from './issue-keys';
import { apiAddressOf } from './mirror/github-api';

test.each([
  ['kim/eng-12-fix-it', ['ENG-12']],
  ['feature_ENG-12_x', ['ENG-12']],
  ['[ENG-1] and (eng-1), OPS-20.', ['ENG-1', 'OPS-20']],
  ['fix-2-eng-3', ['FIX-2', 'ENG-3']],
  ['ENG-12a ENG-0 ENG- ENG12', []],
])('the keys in “%s”', (text, keys) => expect(keysIn(text)).toEqual(keys));

test.each([
  ['Fixes ENG-1, ENG-2 and ENG-3. See ENG-4', ['ENG-1', 'ENG-2', 'ENG-3']],
  ['closes: https://example.com/acme/browse/ENG-7', ['ENG-7']],
  ['Prefixes ENG-1, and fixes a typo in ENG-2', []],
  [`Resolves ENG-1, ${'a-'.repeat(30_000)}`, ['ENG-1']],
])('the keys that description %# closes', (text, keys) => expect(closedKeysIn(text)).toEqual(keys));

test.each([
  ['Don’t crash: “Café” ../a..b.lock', 'eng-12-dont-crash-cafe-a-b-lock'],
  ['修复登录', 'eng-12'],
  ['word '.repeat(40), `eng-12${'-word'.repeat(10)}`],
])('the branch for “%s” leads back to its issue', (title, branch) => {
  expect(branchNameOf('ENG-12', title)).toBe(branch);
  expect(keysIn(branch)).toEqual(['ENG-12']);
});

test.each([
  ['https://github.com', 'https://api.github.com'],
  ['https://acme.ghe.com', 'https://api.acme.ghe.com'],
  ['https://git.example.com', 'https://git.example.com/api/v3'],
])('the API of %s', (base, api) => expect(apiAddressOf(base)).toBe(api));
