import { expect, test } from 'vitest';
import { isTroubledKernel } from '../database/embedded/mongod-failure';
import { Address } from './address';
import { readSettings } from './settings';

test('no setting is required, and an empty one counts as unset', () => {
  expect(readSettings({ PORT: '', PUBLIC_URL: ' ' })).toMatchObject({
    PORT: 3000,
    HOST: '127.0.0.1',
    TRUST_PROXY: 0,
  });
});

test.each([
  ['PORT', '70000'],
  ['PORT', '30x'],
  ['PUBLIC_URL', 'example.com'],
  ['PUBLIC_URL', 'https://example.com/?a=1'],
  ['PUBLIC_URL', 'https://example.com/"quoted"'],
  ['MONGODB_URI', 'postgres://db'],
  ['RATE_LIMITS', 'no'],
  ['TRUST_PROXY', 'nginx'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+\\.$`));
});

test.each([
  [{}, 'http://localhost:3000', 'localhost:3000', true],
  [{}, 'http://127.0.0.1:3000', '127.0.0.1:3000', true],
  [{}, 'http://localhost:4000', 'localhost:3000', false],
  [{}, 'http://rebound.example:3000', 'rebound.example:3000', false],
  [{ HOST: '0.0.0.0' }, 'http://nas.example:3000', 'nas.example:3000', true],
  [{ PUBLIC_URL: 'https://a.example/t' }, 'https://a.example', '127.0.0.1:3000', true],
  [{ HOST: '0.0.0.0', PUBLIC_URL: 'https://a.example' }, 'http://b.example', 'b.example', false],
])('with %o, the origin %s at the host %s is our own: %s', (environment, origin, host, isOwn) => {
  expect(
    new Address(readSettings(environment), 3000).isOwnOrigin({ headers: { origin, host } }),
  ).toBe(isOwn);
});

test('a sub-path is taken off whole segments only', () => {
  const address = new Address(readSettings({ PUBLIC_URL: 'https://a.example/tracker/' }), 3000);
  const urls = ['/tracker', '/tracker?a', '/tracker/api', '/trackers/x', '/api'];
  expect(urls.map((url) => address.withoutBasePath(url))).toEqual([
    '/',
    '/?a',
    '/api',
    '/trackers/x',
    '/api',
  ]);
});

test('the kernels that MongoDB 8 is reported to fail on are recognised', () => {
  const kernels = ['6.18.9', '6.19.0-generic', '7.0.13', '7.0.14', '7.1.0'];
  expect(kernels.map(isTroubledKernel)).toEqual([false, true, true, false, false]);
});
