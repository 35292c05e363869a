import { expect, test } from 'vitest';
import { loadFailureAt, refusalWords } from './failures';

test.each([
  ['page.create', 'Failed', 'Failed to create a page, Please try again later. It is gone.'],
  ['page.delete', 'Failed', 'Failed to delete a page, Please try again later. It is gone.'],
  ['estimate.create', 'Error creating estimate', 'It is gone.'],
  ['estimate.update', 'Error fetching estimate by id', 'It is gone.'],
  ['estimate.delete', 'Error deleting estimate', 'It is gone.'],
  ['issue.update', 'Not saved', 'It is gone.'],
])('a refused %s is named together with its cause', (name, message, detail) => {
  const refusal = { code: 'not_found', error: 'It is gone.' };
  expect(refusalWords({ name, args: {} }, refusal, 'Not saved')).toEqual({ message, detail });
});

test.each([
  ['/acme/pages', 'Failed to fetch the pages, Please try again later.'],
  ['/acme/projects/1/pages/2', 'Failed to fetch the page, Please try again later.'],
  ['/acme/projects/1/settings/estimates/', 'Error fetching estimates'],
  ['/pages/inbox', undefined],
])('a workspace that cannot load at %s names what is missing there', (path, words) => {
  expect(loadFailureAt(path)).toBe(words);
});
