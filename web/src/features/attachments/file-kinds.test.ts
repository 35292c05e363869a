import { expect, test } from 'vitest';
import { formatSize, kindOf } from './file-kinds';
import { decodeText } from './preview-text';

test('a file is previewed by its extension first, and by its type without a known one', () => {
  const previews = [
    ['main.ts', 'video/mp2t'],
    ['DATA.CSV', 'application/vnd.ms-excel'],
    ['page.html', 'text/html'],
    ['photo', 'image/heic'],
    ['pdf', 'application/octet-stream'],
  ].map(([name = '', type = '']) => kindOf({ name, type }).preview);
  expect(previews).toEqual(['text', 'text', 'text', 'image', undefined]);
});

test('a size is given in the unit that keeps it short', () => {
  const sizes = [0, 1023, 1024, 1024 ** 2 - 1, 2.5 * 1024 ** 2];
  expect(sizes.map(formatSize)).toEqual(['0 B', '1023 B', '1 KB', '1 MB', '2.5 MB']);
});

test('text reads the same however it was saved, and when it is cut inside a character', () => {
  const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
  expect(decodeText(encode('\uFEFFCafé'), false)).toBe('Café');
  expect(decodeText(Uint8Array.of(0xff, 0xfe, 0xe9, 0), false)).toBe('é');
  expect(decodeText(Uint8Array.of(0xfe, 0xff, 0, 0xe9), false)).toBe('é');
  expect(decodeText(Uint8Array.of(0x43, 0x61, 0x66, 0xe9), false)).toBe('Café');
  expect(decodeText(encode('报告').slice(0, 4), true)).toBe('报');
});
