import { afterEach, expect, test } from 'vitest';
import { dismissToast, getToasts, toast } from './toast';

afterEach(() => getToasts().forEach((shown) => dismissToast(shown.key)));

const messages = () => getToasts().map((shown) => shown.message);

test('a toast replaces the one with the same key', () => {
  toast({ kind: 'info', message: 'Saving', key: 'save' });
  toast({ kind: 'success', message: 'Saved', key: 'save' });
  expect(messages()).toEqual(['Saved']);
});

test('a burst crowds out the oldest toasts but never a sticky one', () => {
  toast({ kind: 'error', message: 'Refused', sticky: true });
  for (const message of 'abcdef') toast({ kind: 'info', message });
  expect(messages()).toEqual(['Refused', 'c', 'd', 'e', 'f']);
});
