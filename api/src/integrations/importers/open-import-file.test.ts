import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { lines, read, refusal, withoutLines } from './read-for-test';

const HEADER = 'Summary,Issue key,Issue id,Status,Priority,Created,Resolved,Due date,Description';
const ROWS = [
  'Café €,ABC-7,107,Done,Blocker,30/Sep/21 17:20,01/Oct/21 9:00 AM,15/Oct/21 12:00 AM,"*a*\nb"',
  '=1+1,ABC-2,102,To Do,Minor,01/Feb/21 08:00,,,',
];
const EXPORT = lines(HEADER, ...ROWS);

test('an export is translated field by field', async () => {
  const source = await read(EXPORT, { timezone: 'Europe/Berlin' });
  expect(source).toMatchObject({ format: 'jira_csv', skipped: 0, highest_number: 7, warnings: [] });
  expect(source.all[0]).toMatchObject({
    line: 2,
    external_id: '107',
    number: 7,
    name: 'Café €',
    description_html: '<p><strong>a</strong><br>b</p>',
    status: { name: 'Done', group: 'completed' },
    priority: 'urgent',
    labels: [],
    start_date: null,
    target_date: '2021-10-15',
    created_at: '2021-09-30T15:20:00.000Z',
    updated_at: null,
    completed_at: '2021-10-01T07:00:00.000Z',
  });
  expect(source.all[1]).toMatchObject({ line: 4, name: '=1+1', description_html: '' });
});

test.each([
  ['semicolons', EXPORT.replaceAll(',', ';')],
  ['tabs', EXPORT.replaceAll(',', '\t')],
  ['a sep= line', `sep=^\n${EXPORT.replaceAll(',', '^')}`],
  ['spaces after the commas', EXPORT.replaceAll(',', ', ')],
  ['CRLF', EXPORT.replaceAll('\n', '\r\n')],
  ['no final line break', EXPORT.trimEnd()],
  ['a BOM', `\ufeff${EXPORT}`],
  ['UTF-16 with a BOM', iconv.encode(EXPORT, 'utf-16le', { addBOM: true })],
  ['UTF-16 without a BOM', iconv.encode(EXPORT, 'utf-16be')],
  ['Windows-1252', iconv.encode(EXPORT, 'windows-1252')],
  ['upper-case headers', lines(HEADER.toUpperCase(), ...ROWS)],
  ['title rows', lines('Summary', 'Our "issues", all', '', HEADER, ...ROWS)],
  ['blank rows', lines(HEADER, '', ROWS[0], ',,,', ROWS[1], ' ')],
  ['a repeated header', lines(HEADER, ROWS[0], `\ufeff${HEADER}`, ROWS[1])],
  ['a guard apostrophe', EXPORT.replace('=1+1', "'=1+1")],
  ['ids formatted as numbers', EXPORT.replace('107', '107.0')],
  ['a code fence', lines('```csv', HEADER, ...ROWS, '```')],
  ['a row of totals', lines(HEADER, ...ROWS, 'Total,,209,,,,,,')],
])('saving with %s does not change the issues', async (_, content) => {
  expect(withoutLines(await read(content))).toEqual(withoutLines(await read(EXPORT)));
});

test.each([
  ['Résumé;Clé de ticket;État;Priorité;Création', 'En cours;Élevée;19/déc./24'],
  ['Resumen;Clave de incidencia;Estado;Prioridad;Creada', 'En curso;Alta;19/dic/24'],
  ['Zusammenfassung;Vorgangsschlüssel;Status;Priorität;Erstellt', 'In Arbeit;Hoch;19/Dez/24'],
  ['Resumo;Chave da item;Status;Prioridade;Criado', 'Em andamento;Alta;19/dez/24'],
])('the headers %s and their values are understood', async (header, values) => {
  const { all } = await read(lines(header, `A;ABC-3;${values}`));
  expect(all[0]).toMatchObject({
    external_id: 'ABC-3',
    status: { group: 'started' },
    priority: 'high',
    created_at: '2024-12-19T00:00:00.000Z',
  });
});

test('an accent far into a Windows-1252 file is read correctly', async () => {
  const content = `Summary\n${`${'x'.repeat(200)}\n`.repeat(3000)}Café\n`;
  const { all } = await read(iconv.encode(content, 'windows-1252'));
  expect(all.at(-1)).toMatchObject({ name: 'Café', line: 3002 });
});

test('joined exports may differ in their columns and overlap', async () => {
  const source = await read(
    lines('Summary,Issue key', 'A,ABC-1', 'Issue key,Labels,Summary', 'ABC-1,,A', 'ABC-2,ui,B'),
  );
  expect(source.all.map(({ name, labels }) => [name, labels])).toEqual([
    ['A', []],
    ['B', ['ui']],
  ]);
  expect(source.skips).toEqual([
    { kind: 'issues', name: 'Line 4', reason: 'Issue "ABC-1" is already on line 2.' },
  ]);
});

test('an issue that resembles a header or a total is still an issue', async () => {
  const { all } = await read(
    lines('Summary,Status,Priority', 'Summary,Resolved,High', 'Total,Open,', "'-v' fails,Open,"),
  );
  expect(all.map(({ name }) => name)).toEqual(['Summary', 'Total', "'-v' fails"]);
});

test('a second column that contradicts the first is reported', async () => {
  const { all, warnings } = await read(lines('Summary,Priority,Priority', 'A,High,Low'));
  expect(all[0].priority).toBe('high');
  expect(warnings).toEqual([expect.stringContaining('a further priority column')]);
});

test('labels come from every Labels column and have one spelling each', async () => {
  const source = await read(lines('Summary,Labels,Labels', 'A,ui,"api, ui"', 'B, UI ,'));
  expect(source.labels).toEqual(['api', 'ui']);
  expect(source.all.map(({ labels }) => labels)).toEqual([['api', 'ui'], ['ui']]);
});

test('each status name gets one group from its category, its name or its rows', async () => {
  const { statuses } = await read(
    lines(
      'Summary,Status,Status Category,Resolution',
      'A,Backlog,In Progress,',
      "B,Won't Do,Done,",
      'C,Resolved,In Progress,',
      'D,Patch Available,,',
      'E,Shipped,,Fixed',
      'F,shipped,,Fixed',
      'G,Shipped,,',
      'H,Parked,,Unresolved',
    ),
  );
  expect(statuses).toEqual([
    { name: 'Backlog', group: 'backlog' },
    { name: "Won't Do", group: 'cancelled' },
    { name: 'Resolved', group: 'started' },
    { name: 'Patch Available', group: 'started' },
    { name: 'Shipped', group: 'completed' },
    { name: 'Parked', group: 'unstarted' },
  ]);
});

test('rows without an id get distinct ids that survive another export', async () => {
  const ids = async (...rows) =>
    (await read(lines('Summary,Created', ...rows))).all.map((issue) => issue.external_id);
  const first = await ids('A,30/Sep/21 17:20', 'A,30/Sep/21 17:20');
  const second = await ids('New,', 'A,2021-09-30 17:20', 'A,9/30/2021 5:20 PM');
  expect(new Set(second).size).toBe(3);
  expect(second.slice(1)).toEqual(first);
});

test('ids that a spreadsheet rounded do not merge different issues', async () => {
  const { all } = await read(lines('Summary,Issue id,Key', 'A,1.34E+07,X-1', 'B,1.34E+07,X-2'));
  expect(all.map((issue) => issue.external_id)).toEqual(['X-1', 'X-2']);
});

test('a long title is cut and kept whole in the description', async () => {
  const title = `<${'😀'.repeat(200)}`;
  const { all, warnings } = await read(lines('Summary,Description', `${title},Body`));
  expect(all[0].name).toBe(`<${'😀'.repeat(126)}…`);
  expect(all[0].description_html).toBe(`<p>&lt;${title.slice(1)}</p><p>Body</p>`);
  expect(warnings).toEqual([expect.stringContaining('title on line 2 was cut')]);
});

test('whatever is left out is reported', async () => {
  const source = await read(
    lines(
      'Summary,Custom field (Start date),Due date,Priority,Votes,Rank',
      'A,2024-05-02,2024-05-01,P9,3,0|i001',
      ...Array(25).fill(',,,High,,'),
    ),
  );
  expect(source.skipped).toBe(25);
  expect(source.all[0]).toMatchObject({ start_date: null, target_date: '2024-05-01' });
  expect(source.skips[24]).toMatchObject({ name: 'Line 27', reason: 'It has no title.' });
  expect(source.warnings).toEqual([
    'The start date 2024-05-02 on line 2 was left out because it is after the due date 2024-05-01.',
    'These priorities are unknown and were left unset: "P9".',
    'These columns have values that were not imported: "Votes".',
  ]);
});

test('day and month order comes from the whole file, or else from the user', async () => {
  const firstDue = async (last, options) =>
    (await read(lines('Summary,Due date', 'A,01/02/2024', `B,${last}`), options)).all[0]
      .target_date;
  expect(await firstDue('13/02/2024')).toBe('2024-02-01');
  expect(await firstDue('02/13/2024')).toBe('2024-01-02');
  expect(await firstDue('', { date_order: 'month_first' })).toBe('2024-01-02');
  await expect(firstDue('')).rejects.toThrow(/"01\/02\/2024" on line 2 .* Choose the date order/);
});

test.each([
  ['an empty file', '\ufeff\n', /is empty/],
  ['binary data', Buffer.from(Array.from({ length: 999 }, (_, at) => at * 7)), /binary data/],
  ['a file of no bytes', '', /is empty/],
  ['a PDF', '%PDF-1.7', /a PDF document/],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Excel workbook \(XLS\)/],
  ['a gzip archive', Buffer.from('1f8b0800', 'hex'), /gzip archive. Unpack/],
  ['other JSON', '[{"Summary": 1}]', /not an export of .*"Summary"/],
  ['an empty list', '[]', /holds no issues/],
  ['truncated JSON', '[\n{"number":1,"title":"A"},\n{"numb', /line 3. It was probably cut short/],
  ['damaged JSON', '[\n{"number":1,"title":"A"} {}\n]', /is damaged on line 2/],
  ['JSON in a code fence', '```json\n[{"number":1}]\n```', /code fence/],
  ['endless nesting', '['.repeat(5000), /nested too deeply/],
  ['a field of the wrong kind', '[{"number":1,"title":{}}]', /"title" of entry 1/],
  ["a reply of Jira's API", '{"issues":[{"key":"A-1","fields":{}}]}', /reply of Jira/],
  ['a web page', '<!DOCTYPE html>', /web page/],
  ['rows without titles', lines('Summary,Key', ',A-1'), /Line 2: Issue "A-1" has no title/],
  ['a header alone', lines(HEADER), /no issues/],
  ['a file cut inside a quote', `${EXPORT}C,,,,,,,,"cut\nhere`, /quoted value .* line 5/],
  ['a file cut between cells', `${EXPORT}C,ABC-9,10`, /middle of the row on line 5/],
  ['a lost closing quote', lines('Summary,Status', '"A,Open', '"B",Open'), /line 2 is not closed/],
  ['a shifted row', lines('Summary,Status', 'A, or B,Open'), /line 2 has more values/],
  ['an impossible date', lines('Summary,Created', 'A,31/Feb/24'), /"31\/Feb\/24" on line 2/],
  ['an oversized row', lines('Summary', 'x'.repeat(5 << 20)), /line 2 is larger than 4 MB/],
  ['damaged UTF-8', Buffer.from('Summary\néé\né').subarray(0, -1), /Line 3 .* not UTF-8/],
  ['another encoding', iconv.encode('Summary\nОшибка входа\n', 'windows-1251'), /CSV UTF-8/],
])('%s is refused with its cause', async (_, content, cause) => {
  expect((await refusal(content)).message).toMatch(cause);
});

test('numbers are kept whatever the order of the rows', async () => {
  const source = await read(lines('Summary,Issue key', 'C,ABC-7', 'B,ABC-2', 'A,ABC-1'));
  expect(source.all.map(({ number }) => number)).toEqual([7, 2, 1]);
  expect(source.highest_number).toBe(7);
});

test('an unknown time zone is refused by name', async () => {
  await expect(read(EXPORT, { timezone: 'Mars/Base' })).rejects.toThrow('"Mars/Base" is not');
});
