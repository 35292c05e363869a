import { setTimeout as pause } from 'node:timers/promises';
import { medians, print, timed } from './figures';
import { call } from './http-client';
import { WORDS, type Seeded } from './seed';

const QUERIES = {
  'a common word': 'login',
  'two letters': 'ti',
  'two common words': 'billing webh',
  'a word that one description has': 'case4321x',
  'a common and a rare word': 'fix case4321x',
  'a key': 'B-4321',
  'a word that nothing has': 'zeppelin',
};

/** Each is in a quarter of the issues, and no issue has them all. */
const NEVER_TOGETHER = WORDS.slice(0, 5).join(' ');
/** For the server to make the sieve that the first such search asks for. */
const SIEVE_MS = 5000;

export async function searchFigures(url: string, middle: Seeded, large: Seeded): Promise<void> {
  const search = ({ slug, token }: Seeded, words: string): Promise<number> => {
    const address = `${url}/api/workspaces/${slug}/search/?search=${encodeURIComponent(words)}`;
    return timed(() => call('GET', address, { 'X-API-Key': token }));
  };
  const [smallerFirst, first] = [
    await search(middle, NEVER_TOGETHER),
    await search(large, NEVER_TOGETHER),
  ];
  print({
    name: 'Search 100,000 issues for common words, first call, before there is a sieve',
    value: first,
    unit: 'ms',
    baseline: { name: 'at 10,000', value: smallerFirst },
  });
  await pause(SIEVE_MS);
  const queries = { ...QUERIES, 'common words that never meet': NEVER_TOGETHER };
  for (const [name, words] of Object.entries(queries)) {
    const [value, smaller] = await medians(
      { warmUp: 5, measured: 25 },
      () => search(large, words),
      () => search(middle, words),
    );
    const baseline = { name: 'at 10,000', value: smaller };
    print({ name: `Search 100,000 issues for ${name}`, value, unit: 'ms', baseline, atMost: 3 });
  }
}
