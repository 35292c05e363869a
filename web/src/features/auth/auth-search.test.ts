import { expect, test } from 'vitest';
import { validateAuthSearch } from './auth-search';

test.each(['/', '/acme/browse/CHK-1', '/workspace-invitations?slug=acme&token=a%20b'])(
  'signing in may lead on to %s',
  (next_path) => {
    expect(validateAuthSearch({ next_path }).next_path).toBe(next_path);
  },
);

test.each(['https://example.com', '//example.com', '/\\example.com', '/\t/example.com', 'acme', 7])(
  'signing in does not lead on to %j',
  (next_path) => {
    expect(validateAuthSearch({ next_path }).next_path).toBeUndefined();
  },
);
