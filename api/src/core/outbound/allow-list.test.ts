import { expect, test } from 'vitest';
import { mayDial } from './allow-list';

test.each([
  '127.0.0.1',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.169.254',
  '100.64.0.1',
  '::1',
  '::',
  'fe80::1',
  'fd00::1',
  '::ffff:127.0.0.1',
  '::ffff:a9fe:a9fe',
  '64:ff9b::7f00:1',
  '2002:7f00:1::',
])('the private address %s is refused by default', (ip) => {
  expect(mayDial('example.com', ip, [])).toBe(false);
});

test('a public address needs no entry', () => {
  expect(mayDial('example.com', '93.184.216.34', [])).toBe(true);
  expect(mayDial('example.com', '2606:2800:220:1::1', [])).toBe(true);
});

test('an entry opens a name, an address or a range, and nothing beside it', () => {
  const allowed = ['jira.internal', '192.168.1.5', '10.0.0.0/8', 'fd00::/8'];
  expect(mayDial('JIRA.internal', '172.16.0.1', allowed)).toBe(true);
  expect(mayDial('x.jira.internal', '172.16.0.1', allowed)).toBe(false);
  expect(mayDial('a', '::ffff:192.168.1.5', allowed)).toBe(true);
  expect(mayDial('a', '192.168.1.6', allowed)).toBe(false);
  expect(mayDial('a', '10.200.0.1', allowed)).toBe(true);
  expect(mayDial('a', 'fd12::1', allowed)).toBe(true);
});
