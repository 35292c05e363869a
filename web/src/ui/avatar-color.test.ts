import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AVATAR_COLORS, avatarColor } from './avatar-color';

function linearChannel(hex: string, start: number) {
  const value = parseInt(hex.slice(start, start + 2), 16) / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

test.each(AVATAR_COLORS)('white initials on %s meet AA contrast', (hex) => {
  const luminance =
    0.2126 * linearChannel(hex, 1) +
    0.7152 * linearChannel(hex, 3) +
    0.0722 * linearChannel(hex, 5);
  expect(1.05 / (luminance + 0.05)).toBeGreaterThanOrEqual(4.5);
});

test('the avatar colours are the same as the theme tokens', () => {
  const css = readFileSync(new URL('theme.css', import.meta.url), 'utf8');
  const tokens = [...css.matchAll(/--color-avatar-\d+: (#\w+)/g)].map((match) => match[1]);
  expect(tokens).toEqual(AVATAR_COLORS);
});

test('similar ids spread over every colour', () => {
  const colors = Array.from({ length: 50 }, (_, index) => avatarColor(`user-${index}`));
  expect(new Set(colors)).toEqual(new Set(AVATAR_COLORS));
});
