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
  // An API token, a webhook's secret and an invitation's token.
  const path = `/slipway_${token}/slipway_wh_${token.slice(0, 32)}/${token.slice(0, 40)}`;
  const url = '/callback?code=from-the-query&state=1';
  log.error({ err, url, token, path }, 'Bearer from-a-header');

  expect(lines).toMatchObject([
    {
      msg: 'Bearer [hidden]',
      url: '/callback?code=[hidden]&state=[hidden]',
      token: '[hidden]',
      path: '/[hidden]/[hidden]/[hidden]',
      err: {
        message: '[hidden] was refused',
        cause: { message: 'smtp://user:[hidden]@mail.example.com said no' },
      },
    },
  ]);
  expect(JSON.stringify(lines)).not.toMatch(/hung-on|mail-password|hand was/);
});
