import { newId } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { parseOwnAddress } from './own-address';

const HOME = 'https://a.example/tracker/team';
const [id, projectId] = [newId(), newId()];

test.each([
  [`/projects/${projectId}/issues/${id}`, { entity: 'issue', id, projectId }],
  [`/projects/${projectId}/issues?layout=board&peek=${id}`, { entity: 'issue', id, projectId }],
  [`/projects/${projectId}/pages/${id}/`, { entity: 'page', id, projectId }],
  [`/pages/${id}`, { entity: 'page', id }],
  ['/browse/%C3%84B-12', { entity: 'issue', key: 'ÄB-12' }],
  ['/browse/%', undefined],
  [`/pages/${id}#heading`, undefined],
  [`/pages/${id}?version=${newId()}`, undefined],
  [`/pages/${id}?thread=${newId()}`, undefined],
  [`/pages/${id} and more`, undefined],
  [`-two/pages/${id}`, undefined],
  [`/projects/${projectId}/cycles/${id}`, undefined],
])('an address is read for the issue or page that it names: %#', (path, expected) => {
  expect(parseOwnAddress(HOME + path, HOME)).toEqual(expected);
});
