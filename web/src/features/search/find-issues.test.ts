import { expect, test } from 'vitest';
import { findIssues } from './find-issues';

const projects = [
  { id: 'checkout', identifier: 'CHK' },
  { id: 'mobile', identifier: 'MOB' },
];
const issues = [
  ['checkout', 1, 'Café menu is slow', '2026-01-01'],
  ['checkout', 2, '修复登录页面', '2026-01-02'],
  ['mobile', 1, 'Slow start on Android 2', '2026-01-03'],
  ['mobile', 7, 'Slow scrolling', '2026-01-02'],
  ['left', 9, 'Slow and in a project that was left', '2026-01-09'],
].map(([project_id, sequence_id, name, updated_at]) => ({
  project_id,
  sequence_id,
  name,
  updated_at,
}));

test.each([
  ['cafe', ['CHK-1']],
  ['登录', ['CHK-2']],
  ['slow menu', ['CHK-1']],
  ['mob-1', ['MOB-1']],
  ['2', ['CHK-2', 'MOB-1']],
  ['slow', ['MOB-1', 'MOB-7']],
  [' ', []],
])('the two best issues for %j are %j', (query, keys) => {
  expect(findIssues(issues, projects, query, 2).map(({ key }) => key)).toEqual(keys);
});
