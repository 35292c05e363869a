import { expect, test } from 'vitest';
import { countReport, WHOLE } from './count-report';
import { createdAndResolved, cumulativeFlow, cycleTime } from './flow-reports';
import { periodsBetween } from './periods';
import { csvOf } from './report-csv';
import { velocityByCycle, velocityByPeriod } from './velocity-reports';

const noon = (day) => day && `2027-03-${String(day).padStart(2, '0')}T12:00:00.000Z`;
const issue = (id, group, created, completed = null, labels = []) => ({
  id,
  group,
  labels,
  created_at: noon(created),
  completed_at: noon(completed),
});
const days = periodsBetween('2027-03-10', '2027-03-13', 'UTC');
const ISSUES = [
  issue('reopened', 'completed', 1, 13, ['ui', '=1+1']),
  issue('quick', 'completed', 11, 13, ['ui']),
  issue('imported', 'completed', 2, 11),
  issue('dropped', 'cancelled', 10),
  issue('new', 'backlog', 13, null, ['ui']),
];
const HISTORY = {
  departures: {
    reopened: [
      [noon(11), 'started'],
      [noon(12), 'completed'],
      [noon(13), 'started'],
    ],
    quick: [
      [noon(12), 'backlog'],
      [noon(13), 'started'],
    ],
    dropped: [[noon(12), 'unstarted']],
  },
  started_at: { reopened: noon(2), quick: noon(12) },
};

const table = ({ points, series }) =>
  points.map(({ values }) => series.map(({ key }) => values[key]));
const ids = (issues) => issues.map(({ id }) => id);

test('periods are whole days, weeks, months or years of the time zone', () => {
  const chicago = periodsBetween('2027-03-13', '2027-03-15', 'America/Chicago');
  const instants = ['13T05:59', '13T06:00', '15T04:59', '15T05:00', '20T00:00'];
  expect(instants.map((at) => chicago.indexOf(`2027-03-${at}:00.000Z`))).toEqual([-1, 0, 1, 2, 2]);
  const from = (first) => {
    const { name, list } = periodsBetween(first, '2027-03-12', 'UTC');
    return [name, list[0].key, list.length];
  };
  expect(['2027-01-01', '2026-03-13', '2022-05-01', '2011-06-01'].map(from)).toEqual([
    ['Week', '2026-12-28', 11],
    ['Month', '2026-03-01', 13],
    ['Quarter', '2022-04-01', 20],
    ['Year', '2011-01-01', 17],
  ]);
});

test('created and resolved count each issue on its own days', () => {
  const report = createdAndResolved(ISSUES, days);
  expect(table(report)).toEqual([
    [1, 0],
    [1, 1],
    [0, 0],
    [1, 2],
  ]);
  expect(ids(report.issuesAt('2027-03-13', 'resolved'))).toEqual(['reopened', 'quick']);
  expect(ids(report.issuesAt('2027-03-11'))).toEqual(['quick', 'imported']);
});

test('the flow has each issue in the group that it ended the day in', () => {
  const report = cumulativeFlow(ISSUES, days, HISTORY, ({ group }) => group);
  // Completed, cancelled, started, unstarted, backlog.
  expect(table(report)).toEqual([
    [0, 0, 1, 2, 0],
    [2, 0, 0, 1, 1],
    [1, 1, 2, 0, 0],
    [3, 1, 0, 0, 1],
  ]);
  expect(ids(report.issuesAt('2027-03-12', 'started'))).toEqual(['reopened', 'quick']);
  expect(report.issuesAt('2027-03-10')).toHaveLength(3);
});

test('cycle time runs from the first start, and leaves out what never started', () => {
  const report = cycleTime(ISSUES, days, ({ id }) => HISTORY.started_at[id]);
  expect(table(report).slice(1)).toEqual([
    [null, null],
    [null, null],
    [6, 9.5],
  ]);
  expect(ids(report.issuesAt('2027-03-13'))).toEqual(['reopened', 'quick']);
});

test('velocity adds up what was completed, beside the average of the last three', () => {
  expect(table(velocityByPeriod(ISSUES, days, () => 3))).toEqual([
    [0, 0],
    [3, 1.5],
    [0, 1],
    [6, 3],
  ]);
  const figures = {
    total_estimate_points: 32,
    completed_estimate_points: 8,
    cancelled_estimate_points: 2,
  };
  const issue_ids = { completed: ['new', 'deleted'], started: ['quick'], cancelled: ['dropped'] };
  const issueOf = (id) => ISSUES.find((one) => one.id === id);
  const report = velocityByCycle(
    [{ id: 'c', label: 'One', figures, issue_ids }],
    'estimate_points',
    issueOf,
  );
  expect(table(report)).toEqual([[30, 8, 8]]);
  expect(ids(report.issuesAt('c', 'completed'))).toEqual(['new']);
  expect(ids(report.issuesAt('c', 'scope'))).toEqual(['new', 'quick']);
});

test('a count has an issue under each of its values, and exports names as text', () => {
  const byLabel = { name: 'Label', keysOf: ({ labels }) => labels, labelOf: (key) => key };
  const byGroup = {
    name: 'Group',
    keysOf: ({ group }) => [group],
    labelOf: (key) => `“${key}”, too`,
  };
  expect(table(countReport(ISSUES, byLabel, WHOLE, () => 1))).toEqual([[3], [1]]);
  const split = countReport(ISSUES.slice(0, 2).concat(ISSUES[4]), byLabel, byGroup, () => 1);
  expect(ids(split.issuesAt('ui', 'backlog'))).toEqual(['new']);
  expect(csvOf(split)).toBe(
    '\uFEFFLabel,"“completed”, too","“backlog”, too"\r\nui,2,1\r\n\'=1+1,1,0\r\n',
  );
});
