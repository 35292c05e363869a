import { expect, test } from 'vitest';
import { fieldCatalog } from '../field-catalog';
import { completeQuery } from './complete-query';
import { parseQuery, QueryError } from './parse-query';
import { printQuery } from './print-query';

const id = (digit) => `${digit.repeat(8)}-0000-0000-0000-000000000000`;
const CHOICES = {
  priority: ['urgent', 'high', 'none'].map((value) => ({ value, label: value.toUpperCase() })),
  label_ids: [
    { value: id('1'), label: 'ui' },
    { value: id('2'), label: 'Needs "café"' },
    { value: id('3'), label: 'None' },
    { value: id('4'), label: 'ui' },
  ],
  assignee_ids: [{ value: id('5'), label: 'Ada' }],
};
const vocabulary = {
  fields: fieldCatalog({ properties: [] }),
  choicesOf: (field) => CHOICES[field] ?? [],
};
const parse = (text) => parseQuery(text, vocabulary);

test.each([
  [
    'priority:high,urgent assignee:me due:<1w -label:ui',
    {
      priority: ['high', 'urgent'],
      assignees: ['me'],
      target_date: ['1_weeks;lt;fromnow'],
      not: { labels: [id('1'), id('4')] },
    },
  ],
  ['label:none', { labels: ['None'] }],
  ['label:"None"', { labels: [id('3')] }],
  ['priority:none', { priority: ['none'] }],
  ['label:"Needs ""café"""', { labels: [id('2')] }],
  ['created:-7d..today', { created_at: ['7_days;after;ago', 'today;before'] }],
  ['due:2027-03-12,none', { target_date: ['2027-03-12', 'None'] }],
  ['login "two words" -slow', { name: ['login', 'two words'], not: { name: ['slow'] } }],
  [
    'assignee:Ada (priority:urgent OR due:<today)',
    { assignees: [id('5')], any_of: [[{ priority: ['urgent'] }, { target_date: ['today;lt'] }]] },
  ],
  ['label:none label:"None"', { labels: ['None'], any_of: [[{ labels: [id('3')] }]] }],
  ['', {}],
])('%s is read, and written back the same', (text, filter) => {
  expect(parse(text)).toEqual(filter);
  expect(printQuery(filter, vocabulary)).toBe(text);
});

test('names are found without case or accents', () => {
  expect(parse('LABEL:"needs ""CAFE"""')).toEqual({ labels: [id('2')] });
});

test.each([
  ['priority:high prio:low', 'prio', /not a filter/],
  ['label:ui,backend', 'backend', /No label is named “backend”/],
  ['assignee:Zed', 'Zed', /No member/],
  ['due:2027-02-30', '2027-02-30', /not a date/],
  ['due:<1w,>1m', '>1m', /OR/],
  ['login label:', 'label:', /a value/],
  ['a "open end', '"open end', /not closed/],
  ['a (b OR c', '(', /not closed/],
  ['a b) c', ')', /closes nothing/],
  ['a OR', 'OR', /missing/],
  ['('.repeat(5000), '(', /brackets/],
])('the fault in query %# is pointed at', (text, place, sentence) => {
  const error = parse(text);
  expect(error).toBeInstanceOf(QueryError);
  expect(text.slice(error.from, error.to)).toBe(place);
  expect(error.message).toMatch(sentence);
});

test.each([
  ['login -ass|', 'login -assignee:'],
  ['priority:high,| login', 'priority:high,urgent login'],
  ['label:caf|', 'label:"Needs ""café"""'],
  ['assignee:|', 'assignee:me'],
  ['due:last|', 'due:-7d..today'],
  ['pri|o:high', 'priority:high'],
])('%s is completed to %s', (typed, completed) => {
  const text = typed.replace('|', '');
  const { from, to, suggestions } = completeQuery(text, typed.indexOf('|'), vocabulary);
  expect(text.slice(0, from) + suggestions[0].insert + text.slice(to)).toBe(completed);
});
