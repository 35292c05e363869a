import { expect, test } from 'vitest';
import { durationText, readDuration } from './duration';

test.each(['1h 30m', '1h30', '1.5h', '1,5 hours', '1:30', '90', ' 90 MIN '])(
  '“%s” is an hour and a half',
  (text) => expect(readDuration(text)).toBe(90),
);

test.each(['', 'h', '-5m', '1.5', '1:75', '30m 1h', '2d'])('“%s” is no duration', (text) =>
  expect(readDuration(text)).toBeUndefined(),
);

test('a duration is written without its empty parts', () => {
  expect([0, 45, 60, 1530].map(durationText)).toEqual(['0m', '45m', '1h', '25h 30m']);
});
