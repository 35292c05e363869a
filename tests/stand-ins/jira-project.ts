import { PEOPLE, times } from './tracker';

const status = (id, name, key) => ({ id, name, statusCategory: { key } });
export const STATUSES = [
  status('1', 'To Do', 'new'),
  status('2', 'In Review', 'indeterminate'),
  status('3', 'Done', 'done'),
];
export const PRIORITIES = ['Highest', 'Medium', 'Someday'].map((name, index) => ({
  id: String(index + 1),
  name,
}));
export const COMPONENTS = [{ id: '20', name: 'Payments', description: 'Cards and refunds' }];

const field = (id, name, type, custom) => ({
  id: `customfield_${id}`,
  name,
  custom: true,
  schema: { type, custom },
});
const AGILE = 'com.pyxis.greenhopper.jira';
const PLAIN = 'com.atlassian.jira.plugin.system.customfieldtypes';
export const FIELDS = [
  field(10020, 'Sprint', 'array', `${AGILE}:gh-sprint`),
  field(10016, 'Story Points', 'number', `${PLAIN}:float`),
  field(10014, 'Epic Link', 'any', `${AGILE}:gh-epic-link`),
  field(10019, 'Rank', 'any', `${AGILE}:gh-lexo-rank`),
  field(10030, 'Customer', 'option', `${PLAIN}:select`),
];

const SPRINT = {
  id: 5,
  name: 'Spring, week 1',
  state: 'closed',
  startDate: '2024-03-04T09:00:00.000Z',
  endDate: '2024-03-15T17:00:00.000Z',
};
const JAVA_SPRINT = `com.atlassian.greenhopper.service.sprint.Sprint@a1[id=5,rapidViewId=1,state=CLOSED,name=${SPRINT.name},startDate=${SPRINT.startDate},endDate=${SPRINT.endDate},completeDate=<null>,sequence=5]`;
const BLOCKS = { id: '1', name: 'Blocks', inward: 'is blocked by', outward: 'blocks' };
const AT = '2024-03-05T10:00:00.000+0700';

const paragraph = (...content) => ({ type: 'paragraph', content });
const words = (text, ...marks) => ({ type: 'text', text, marks: marks.map((type) => ({ type })) });
const documentOf = (...content) => ({ type: 'doc', version: 1, content });

// As in older Cloud issues, the picture has no alternative text.
const CLOUD_DESCRIPTION = documentOf(
  paragraph(words('Ask '), { type: 'mention', attrs: { id: 'account-2', text: '@Noor Haddad' } }),
  paragraph(words('Cards fail', 'strong')),
  { type: 'mediaSingle', content: [{ type: 'media', attrs: { id: 'f3a1', type: 'file' } }] },
);
const SERVER_DESCRIPTION = 'Ask [~person2]\n\n*Cards fail*\n\n!screen.png|thumbnail!';
const RENDERED = '<p>Ask</p><img src="/rest/api/3/attachment/content/900" />';

/** Cloud hides addresses. */
export function usersOf(isCloud) {
  return PEOPLE.map(({ number, name: displayName, email }) =>
    isCloud
      ? { accountId: `account-${number}`, accountType: 'atlassian', displayName, active: true }
      : { name: `person${number}`, key: `JIRAUSER${number}`, displayName, emailAddress: email },
  );
}

/** ABC-1 to ABC-4 and ABC-7. ABC-2 has something of everything, with whole lists. */
export function issuesOf(isCloud, site) {
  const [kim, noor] = usersOf(isCloud);
  const textOf = (text) => (isCloud ? documentOf(paragraph(words(text))) : text);
  const issue = (number, summary, fields, description = '') => ({
    id: String(10_000 + number),
    key: `ABC-${number}`,
    renderedFields: { description },
    fields: {
      summary,
      description: null,
      status: STATUSES[0],
      priority: PRIORITIES[1],
      issuetype: { id: '1', name: 'Task' },
      reporter: kim,
      created: AT,
      updated: AT,
      labels: [],
      customfield_10019: '0|i0002v:',
      comment: [],
      worklog: [],
      ...fields,
    },
  });
  const file = { id: '900', filename: 'screen.png', mimeType: 'image/png', size: 70, author: kim };
  const rich = {
    description: isCloud ? CLOUD_DESCRIPTION : SERVER_DESCRIPTION,
    status: STATUSES[1],
    priority: PRIORITIES[0],
    issuetype: { id: '2', name: 'Bug' },
    assignee: noor,
    labels: ['api', 'ui'],
    components: COMPONENTS,
    duedate: '2024-03-20',
    ...(isCloud ? { parent: { id: '10007', key: 'ABC-7' } } : { customfield_10014: 'ABC-7' }),
    customfield_10020: [isCloud ? SPRINT : JAVA_SPRINT],
    customfield_10016: 5,
    customfield_10030: { id: '1', value: 'Acme' },
    attachment: [{ ...file, created: AT, content: `${site}/secure/attachment/900/screen.png` }],
    issuelinks: [{ id: '1', type: BLOCKS, outwardIssue: { id: '10003', key: 'ABC-3' } }],
    comment: times(23, (n) => ({
      id: `${n}`,
      author: noor,
      body: textOf(`Comment ${n}`),
      created: AT,
    })),
    worklog: times(22, (n) => ({ id: `${n}`, author: kim, started: AT, timeSpentSeconds: 1800 })),
  };
  return [
    issue(1, 'Set up the shop', { status: STATUSES[2], resolutiondate: AT }),
    issue(2, 'Card payments fail', rich, RENDERED),
    issue(3, 'Launch', {
      issuelinks: [{ id: '1', type: BLOCKS, inwardIssue: { id: '10002', key: 'ABC-2' } }],
    }),
    issue(4, 'Gift wrapping', { priority: PRIORITIES[2] }),
    issue(7, 'Checkout', { issuetype: { id: '3', name: 'Epic' } }),
  ];
}
