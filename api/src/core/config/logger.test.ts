import { expect, test } from 'vitest';
import { createLogger } from './logger';
import { randomToken } from './secret';
import { readSettings } from './settings';

test('no secret reaches the log, whichever way it is handed in', () => {
  const lines = [];
  const settings = readSettings({ OIDC_CLIENT_SECRET: 'set "by" hand' });
  const log = createLogger(settings, { write: (line) => lines.push(JSON.parse(line)) });
  const token = randomToken();
  const request = { headers: { authorization: 'hung-on-the-error' } };
  const cause = new Error('smtp://user:mail-password@mail.example.com said no');
  const err = Object.assign(new Error('set "by" hand was refused', { cause }), { request });
  log.error({ err, url: '/callback?code=from-the-query&state=1', token }, 'Bearer from-a-header');

  expect(lines).toMatchObject([
    {
      msg: 'Bearer [hidden]',
      url: '/callback?code=[hidden]&state=[hidden]',
      token: '[hidden]',
      err: {
        message: '[hidden] was refused',
        cause: { message: 'smtp://user:[hidden]@mail.example.com said no' },
      },
    },
  ]);
  expect(JSON.stringify(lines)).not.toMatch(/hung-on|mail-password|hand was/);
});
