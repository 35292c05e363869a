import { describe, expect, test } from 'vitest';
import { lines, read, refusal, withoutLines } from '../read-for-test';

test("Linear's CSV is translated field by field", async () => {
  const at = (day) => `Mon Feb ${day} 2023 05:00:00 GMT+0000 (GMT)`;
  const { format, all } = await read(
    lines(
      'ID,Team,Title,Description,Status,Estimate,Priority,Project,Assignee,Labels,Cycle Number,Cycle Name,Cycle Start,Cycle End,Canceled,Archived,Parent issue,Blocked by,SLA Status',
      `CO-2,Core,'@kim,'- **a**,Binned,3,No priority,Apollo,Kim@example.com,"ui, api",4,,${at('06')},${at(20)},${at(13)},${at(20)},CO-1,"CO-3, CO-4"`,
    ),
  );
  expect(format).toBe('linear_csv');
  expect(all[0]).toMatchObject({
    external_id: 'linear:CO-2',
    number: 2,
    name: '@kim',
    description_html: '<ul><li><strong>a</strong></li></ul>',
    status: { name: 'Binned', group: 'cancelled' },
    estimate: 3,
    modules: [{ name: 'Apollo' }],
    assignees: [{ email: 'kim@example.com' }],
    labels: ['api', 'ui'],
    cycles: [{ name: 'Cycle 4', start_date: '2023-02-06', end_date: '2023-02-19' }],
    completed_at: '2023-02-13T05:00:00.000Z',
    archived_at: '2023-02-20T05:00:00.000Z',
    parent: 'CO-1',
    relations: [
      { type: 'blocked_by', issue: 'CO-3' },
      { type: 'blocked_by', issue: 'CO-4' },
    ],
  });
});

describe("Asana's CSV", () => {
  test('a parent is the nearest task of that name above, or else one below', async () => {
    const { all } = await read(
      lines(
        'Task ID,Name,Parent task,Blocked By (Dependencies)',
        '1,Early,Plan,',
        '2,Plan,,',
        '3,"Buy, then pack",Plan,',
        '4,Plan,,"Buy, then pack"',
        '5,Plan,Plan,"Early, 3"',
      ),
    );
    expect(all.map(({ parent }) => parent)).toEqual(['asana:2', null, 'asana:2', null, 'asana:4']);
    expect(all[3].relations).toEqual([{ type: 'blocked_by', issue: 'asana:3' }]);
    expect(all[4].relations.map(({ issue }) => issue)).toEqual(['asana:1', 'asana:3']);
  });

  test('a completed task is done whatever its section, which is kept', async () => {
    const { all } = await read(
      lines(
        'Task ID,Name,Section/Column,Completed At,Assignee,Assignee Email',
        '1,A,Later,,Kim,kim@example.com',
        '2,B,Later,2024-01-02,,',
        '3,C,Untitled section,,,',
      ),
    );
    expect(all.map(({ status }) => status?.name)).toEqual(['Later', 'Done', undefined]);
    expect(all[0].assignees).toMatchObject([{ name: 'Kim', email: 'kim@example.com' }]);
    expect(all[1].fields).toEqual([{ name: 'Section', kind: 'option', value: 'Later' }]);
  });

  test('tasks whose ids a spreadsheet made equal are all kept', async () => {
    const { all, warnings } = await read(lines('Task ID,Name,Parent task', '10,A,', '10,B,'));
    expect(new Set(all.map((issue) => issue.external_id)).size).toBe(2);
    expect(warnings).toEqual([expect.stringContaining('"10" on line 3 is also on line 2')]);
  });
});

describe('any table', () => {
  const HEADER = '#,Task,Notes,Owner,Prio,Deadline,Parent,Cost';
  const ROWS = [
    '1,Move,**Soon**,Kim Lee <kim@example.com>,1 - High,31.03.2024,,12.5',
    '2,Pack,,,,,Move,3',
    '3,Tape,,,4,,2,',
  ];
  const TABLE = lines(HEADER, ...ROWS);
  const asGuessed = async (content, options) =>
    read(content, { column_mapping: (await refusal(content)).question.guess, ...options });

  test('is asked about, with its first rows and a guess', async () => {
    expect((await refusal(TABLE)).question).toEqual({
      headers: HEADER.split(','),
      rows: ROWS.map((row) => row.split(',')),
      guess: [
        'id',
        'title',
        'description',
        'assignees',
        'priority',
        'target',
        'parent',
        'property',
      ],
    });
  });

  test.each([
    ['Name,Title,Status,State', 'a,b,c,d', ['property', 'title', 'status', 'property']],
    ['Titel;Zuständig;Fällig am', 'a;b;c', ['title', 'assignees', 'target']],
    ['Summary,Owner,Deadline', 'a,b,c', ['title', 'assignees', 'target']],
    ['Code|What', 'x1|Fix the door', ['property', 'title']],
    ['Chores', 'Sweep up, then mop\nDust', ['title']],
    ['Title,Size,', 'a,b,unnamed', ['title', 'property', 'property']],
  ])('with the header %s gets a fitting guess', async (header, row, guess) => {
    expect((await refusal(lines(header, row))).question.guess).toEqual(guess);
  });

  test('is read as mapped', async () => {
    const { all, format } = await asGuessed(TABLE);
    expect(format).toBe('csv');
    expect(all[0]).toMatchObject({
      number: 1,
      name: 'Move',
      description_html: '<p><strong>Soon</strong></p>',
      assignees: [{ name: 'Kim Lee', email: 'kim@example.com' }],
      priority: 'high',
      target_date: '2024-03-31',
      fields: [{ name: 'Cost', kind: 'number', value: 12.5 }],
    });
    expect(all.map(({ parent }) => parent)).toEqual([null, all[0].external_id, all[1].external_id]);
  });

  test.each([
    ['semicolons', TABLE.replaceAll(',', ';')],
    ['title rows', lines('Our move,,,,,,,', 'Printed,2024-01-01', '', HEADER, ...ROWS)],
    ['blank rows and a repeated header', lines(HEADER, ROWS[0], ',,', HEADER, ...ROWS.slice(1))],
  ])('saved with %s gives the same issues', async (_, content) => {
    expect(withoutLines(await asGuessed(content))).toEqual(withoutLines(await asGuessed(TABLE)));
  });

  test('does not share its row numbers with another table', async () => {
    const other = await asGuessed(lines('#,Task', '1,Move'));
    expect(other.all[0].external_id).not.toBe((await asGuessed(TABLE)).all[0].external_id);
  });

  test('gives each custom property the kind that all its values fit', async () => {
    const { all } = await asGuessed(
      lines(
        'Title,Paid,Seen,Site,Room,Code,Sum,Tool,Tool',
        'A,yes,01/02/2024,https://example.com,Hall,007,"1,234",saw,axe',
        'B,No,13/02/2024,,Hall,8,5,,',
      ),
    );
    expect(all[0].fields.map(({ kind, value }) => [kind, value])).toEqual([
      ['boolean', true],
      ['date', '2024-02-01'],
      ['url', 'https://example.com'],
      ['option', 'Hall'],
      ['text', '007'],
      ['text', '1,234'],
      ['options', ['saw', 'axe']],
    ]);
  });

  test('asks for the order of ambiguous dates after the mapping', async () => {
    const content = lines('Title,Seen', 'A,01/02/2024');
    await expect(asGuessed(content)).rejects.toThrow(/Choose the date order/);
    const { all } = await asGuessed(content, { date_order: 'month_first' });
    expect(all[0].fields[0].value).toBe('2024-01-02');
  });

  test('reports a column that is left out', async () => {
    const { warnings } = await read(lines('Title,Size', 'A,1'), {
      column_mapping: ['title', null],
    });
    expect(warnings).toEqual(['These columns have values that were not imported: "Size".']);
  });

  test.each([
    [['title'], /has 1 columns, but the table has 2/],
    [['labels', null], /to the title/],
    [['title', 'title'], /Only one column/],
    [['title', 'colour'], /"colour" is not a field/],
  ])('refuses the mapping %j', async (column_mapping, cause) => {
    expect((await refusal(lines('Title,Size', 'A,1'), { column_mapping })).message).toMatch(cause);
  });
});
