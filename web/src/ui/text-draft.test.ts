import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IDLE_SAVE_MS, TextDraft } from './text-draft';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const source = { value: 'Old', onSave: vi.fn(), required: true };
  return { source, draft: new TextDraft(source) };
}

test('a pause saves once, and the echo keeps a trailing space', async () => {
  const { source, draft } = setUp();
  draft.edit('New');
  draft.edit('New\ntitle ');
  vi.advanceTimersByTime(IDLE_SAVE_MS);
  draft.follow({ ...source, value: 'New title' });
  await draft.save();
  expect(source.onSave.mock.calls).toEqual([['New title']]);
  expect(draft.getState().text).toBe('New title ');
});

test('an outside change shows at once, unless there is an unsaved edit', () => {
  const { source, draft } = setUp();
  draft.follow({ ...source, value: 'Theirs' });
  expect(draft.getState().text).toBe('Theirs');
  draft.edit('Mine');
  draft.follow({ ...source, value: 'Theirs again' });
  expect(draft.getState().text).toBe('Mine');
  draft.revert();
  vi.runAllTimers();
  expect(draft.getState().text).toBe('Theirs again');
  expect(source.onSave).not.toHaveBeenCalled();
});

test('empty required text and half-composed text are not saved', () => {
  const { source, draft } = setUp();
  draft.edit('にほ', true);
  vi.runAllTimers();
  draft.edit('  ');
  vi.runAllTimers();
  expect(source.onSave).not.toHaveBeenCalled();
  expect(draft.getState().error).toBe('This cannot be empty.');
});

test('a refused save keeps the text, says why and can be tried again', async () => {
  const { source, draft } = setUp();
  source.onSave.mockRejectedValueOnce(new Error('Too long'));
  draft.edit('Mine');
  await draft.save();
  expect(draft.getState()).toEqual({ text: 'Mine', isUnsaved: true, error: 'Too long' });
  await draft.save();
  expect(source.onSave).toHaveBeenCalledTimes(2);
});
