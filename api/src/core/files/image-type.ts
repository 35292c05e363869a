import { invalidField, type COVER_TYPES } from '@slipway/shared-types';

/** How each kind of file starts, in hexadecimal. */
const SIGNATURES: Record<(typeof COVER_TYPES)[number], RegExp> = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^47494638/,
  'image/webp': /^52494646.{8}57454250/,
};

export function imageTypeOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 12);
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (!type) throw invalidField('file', 'A picture must be a PNG, JPEG, GIF or WebP image.');
  return type;
}
