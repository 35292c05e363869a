import { describe, expect, test } from 'vitest';
import { read } from '../read-for-test';

const readJson = (value) => read(JSON.stringify(value));

describe('Trello', () => {
  const kim = { id: 'm1', username: 'kim', fullName: 'Kim Lee' };
  const id = '5fcbec2e6621ca4f0a547896';
  const comment = (date, text, memberCreator) => ({
    id: date,
    type: 'commentCard',
    date,
    memberCreator,
    data: { text, card: { id }, list: { id: 'l1', name: 'Doing' } },
  });
  const actions = [
    comment('2021-01-02T00:00:00Z', '@kim hi'),
    comment('2021-01-01T00:00:00Z', 'a', kim),
  ];
  const checklists = [
    { idCard: id, name: 'Second', pos: 2, checkItems: [] },
    {
      idCard: id,
      name: 'First',
      pos: 1,
      checkItems: [
        { name: '1. b', pos: 9 },
        { name: 'a', pos: 1.5, state: 'complete' },
      ],
    },
  ];
  const card = { id, idShort: 4, idList: 'l1', name: 'Card', desc: '*d*', idMembers: ['m1'] };
  const expected = {
    external_id: `trello:${id}`,
    number: 4,
    status: { name: 'Doing', group: 'started' },
    created_at: '2020-12-05T20:23:10.000Z',
    assignees: [{ name: 'Kim Lee' }],
    description_html:
      '<p><em>d</em></p><h3>First</h3><ul data-type="taskList"><li data-type="taskItem" data-checked="true"><p>a</p></li>' +
      '<li data-type="taskItem" data-checked="false"><p>1. b</p></li></ul><h3>Second</h3>',
    comments: [
      { html: '<p>a</p>', author: { name: 'Kim Lee' } },
      { html: '<p><span data-source-person="m1">@Kim Lee</span> hi</p>', author: null },
    ],
  };

  test('a board is read with what its cards refer to, and its missing comments are reported', async () => {
    const source = await readJson({
      actions,
      cards: [
        {
          ...card,
          idLabels: ['g'],
          badges: { comments: 5 },
          attachments: [
            { id: 'a', name: 'a.png', url: 'https://example.com/a', isUpload: true },
            { id: 'b', name: 'Docs', url: 'https://example.com/b', isUpload: false },
          ],
          customFieldItems: [
            { idCustomField: 'size', idValue: 'big' },
            { idCustomField: 'cost', value: { number: '1.5' } },
          ],
        },
        {
          id: 'x',
          name: 'Old',
          idList: 'l3',
          dueComplete: true,
          dateLastActivity: '2021-03-01T00:00:00Z',
        },
      ],
      labels: [{ id: 'g', name: '', color: 'green_dark' }],
      lists: [
        { id: 'l1', name: 'Doing' },
        { id: 'l2', name: 'Empty' },
        { id: 'l3', name: 'Gone', closed: true },
      ],
      checklists,
      customFields: [
        { id: 'size', name: 'Size', options: [{ id: 'big', value: { text: 'Big' } }] },
        { id: 'cost', name: 'Cost' },
      ],
    });
    expect(source.all[0]).toMatchObject({
      ...expected,
      labels: ['Green dark'],
      attachments: [{ name: 'a.png' }],
      links: [{ url: 'https://example.com/b', title: 'Docs' }],
      fields: [
        { name: 'Size', kind: 'option', value: 'Big' },
        { name: 'Cost', kind: 'number', value: 1.5 },
      ],
      skips: Array(3).fill({ kind: 'comments' }),
    });
    expect(source.all[1]).toMatchObject({
      status: { name: 'Done' },
      archived_at: '2021-03-01T00:00:00.000Z',
    });
    expect(source.statuses.map(({ name }) => name)).toContain('Empty');
    expect(Object.keys(source.label_colors)).toEqual(['Green dark']);
    expect(source.warnings).toEqual([expect.stringContaining('holds 2 of the cards’ 5 comments')]);
  });

  test('a single card is read with what it carries', async () => {
    expect((await readJson({ ...card, actions, checklists })).all).toMatchObject([expected]);
  });
});

describe('GitHub', () => {
  const url = (path) => `https://github.com/Acme/app/${path}`;
  const issue = { number: 7, title: 'Bug', html_url: url('issues/7'), state: 'open' };
  const pull = { number: 8, title: 'Fix', html_url: url('pull/8'), pull_request: {} };

  test('pull requests and comments that are only counted are reported', async () => {
    const source = await readJson([
      {
        ...issue,
        body: '@Kim see #3',
        user: { login: 'kim' },
        labels: [{ name: 'bug', color: 'D73A4A' }],
        milestone: { title: 'v1', due_on: '2024-03-31T07:00:00Z' },
        comments: 2,
        parent_issue_url: 'https://api.github.com/repos/acme/app/issues/3',
      },
      pull,
    ]);
    expect(source.all).toMatchObject([
      {
        external_id: 'github:acme/app#7',
        number: 7,
        parent: 'github:acme/app#3',
        description_html: `<p><span data-source-person="kim">@kim</span> see <a data-source-issue="github:acme/app#3" href="${url('issues/3')}">#3</a></p>`,
        modules: [{ name: 'v1', end_date: '2024-03-31' }],
        skips: Array(2).fill({ kind: 'comments' }),
      },
    ]);
    expect(source.label_colors).toEqual({ bug: '#d73a4a' });
    expect(source.skips).toEqual([
      { kind: 'issues', name: '#8 Fix', reason: 'It is a pull request, not an issue.' },
    ]);
  });

  test("the command line's spelling is read with its comments", async () => {
    const { all } = await readJson([
      {
        number: 7,
        title: 'Bug',
        url: url('issues/7'),
        state: 'CLOSED',
        stateReason: 'NOT_PLANNED',
        comments: [
          { id: 'c', author: { login: 'kim' }, body: 'No', createdAt: '2024-01-01T00:00:00Z' },
        ],
      },
    ]);
    expect(all[0]).toMatchObject({
      external_id: 'github:acme/app#7',
      status: { group: 'cancelled' },
      comments: [
        { author: { id: 'kim' }, html: '<p>No</p>', created_at: '2024-01-01T00:00:00.000Z' },
      ],
    });
  });

  const [a, b] = [issue, { ...issue, number: 9 }].map((each) => JSON.stringify(each));
  test.each([
    ['pages in a row', `[${a}][${b}]`],
    ['a number with a point', `[${a},${b.replace(':9', ':9.0')}]`],
    ['a list of pages', `[[${a}],[${b}]]`],
    ['one issue a line', `${a}\n${b}\n`],
    ['a search result with a BOM', `\ufeff{"total_count":2,"items":[${a},${b}]}`],
  ])('%s is read whole', async (_, content) => {
    expect((await read(content)).all.map((each) => each.external_id.split('#')[1])).toEqual([
      '7',
      '9',
    ]);
  });
});

test("Asana's JSON gives nested subtasks, and the section in the exported project", async () => {
  const inProject = (gid, name) => ({
    project: { gid, name: `Project ${gid}` },
    section: { name },
  });
  const { all, format } = await readJson({
    data: [
      {
        gid: '1',
        name: 'A',
        memberships: [inProject('other', 'Elsewhere'), inProject('ours', 'Doing')],
        dependencies: [{ gid: '4' }],
        custom_fields: [
          { name: 'Priority', enum_value: { name: 'High' } },
          { name: 'Cost', number_value: 0 },
          { name: 'Empty', text_value: null },
        ],
        stories: [
          { gid: 's', resource_subtype: 'comment_added', text: '<hi>' },
          { gid: 't', resource_subtype: 'assigned', text: 'x' },
        ],
        subtasks: [{ gid: '2', name: 'B', subtasks: [{ gid: '3', name: 'C', completed: true }] }],
      },
      { gid: '4', name: 'D', memberships: [inProject('ours', 'Backlog')] },
    ],
  });
  expect(format).toBe('asana_json');
  expect(all.map(({ parent, status }) => [parent, status?.name])).toEqual([
    [null, 'Doing'],
    ['asana:1', undefined],
    ['asana:2', 'Done'],
    [null, 'Backlog'],
  ]);
  expect(all[0]).toMatchObject({
    priority: 'high',
    modules: [{ name: 'Project other' }, { name: 'Project ours' }],
    relations: [{ type: 'blocked_by', issue: 'asana:4' }],
    fields: [{ name: 'Section' }, { name: 'Cost', kind: 'number', value: 0 }],
    comments: [{ html: '<p>&lt;hi&gt;</p>' }],
  });
});
