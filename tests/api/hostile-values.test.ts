import { beforeAll, expect, test } from 'vitest';
import * as Y from 'yjs';
import { exported } from '../support/exports';
import { importFile } from '../support/jira-csv';
import { HOSTILE_MARKUP, htmlIn, whatCanRun } from '../support/markup';
import { Person } from '../support/person';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let admin, W, P;
beforeAll(async () => {
  ({ admin, W, P } = await createTeam(server));
});

test('the check of these tests objects to hostile markup as it is sent, or with its quotes let out', () => {
  const passed = HOSTILE_MARKUP.filter(
    (markup) => whatCanRun(markup.replaceAll('&quot;', '"')).length === 0,
  );
  // These aim at what the server makes of an attribute, and are harmless until then.
  expect(passed).toEqual(
    ['reference', '<mark', 'colspan'].map((part) => expect.stringContaining(part)),
  );
});

async function expectHarmlessToAll(page) {
  const { anchor } = await admin.post(`${P}/pages/${page.id}/publish/`);
  const texts = htmlIn([
    await admin.get(`${P}/pages/${page.id}/`),
    await new Person(server).get(`/api/public/anchor/${anchor}/`),
  ]);
  expect(texts).toEqual([expect.stringContaining('Hostile'), expect.stringContaining('Hostile')]);
  expect(texts.flatMap(whatCanRun)).toEqual([]);
}

test('hostile markup in a page is harmless to its readers and to visitors', async () => {
  // One piece may swallow the next, so each is also sent alone.
  for (const description_html of HOSTILE_MARKUP) {
    const issue = await admin.post(`${P}/issues/`, { name: 'Markup', description_html });
    expect(issue.description_html).toContain('Hostile');
    expect(whatCanRun(issue.description_html)).toEqual([]);
  }
  await expectHarmlessToAll(
    await admin.post(`${P}/pages/`, { description_html: HOSTILE_MARKUP.join('') }),
  );
  const { anchor } = await admin.post(`${P}/project-deploy-boards/`);
  const issues = `/api/public/anchor/${anchor}/issues/`;
  const visitor = new Person(server);
  const { results } = await visitor.get(issues);
  const shown = htmlIn(await Promise.all(results.map(({ id }) => visitor.get(`${issues}${id}/`))));
  expect(shown).toHaveLength(HOSTILE_MARKUP.length);
  expect(shown.flatMap(whatCanRun)).toEqual([]);
});

test('hostile elements and attributes in a Yjs update are harmless too', async () => {
  const script = 'javascript:alert(1)';
  const quote = '" onclick="alert(1)';
  const doc = new Y.Doc();
  const names = ['script', 'image', 'file', 'heading', 'callout', 'codeBlock', 'paragraph'];
  for (const name of names) {
    const element = new Y.XmlElement(name);
    doc.getXmlFragment('default').push([element]);
    for (const key of ['src', 'href', 'onclick', 'style']) element.setAttribute(key, script);
    for (const key of ['level', 'kind', 'language', 'width']) element.setAttribute(key, quote);
    const text = new Y.XmlText();
    element.push([text]);
    text.insert(0, 'Hostile', { link: { href: script, onclick: script } });
  }
  const page = await admin.post(`${P}/pages/`);
  const description_binary = Buffer.from(Y.encodeStateAsUpdate(doc)).toString('base64');
  await admin.patch(`${P}/pages/${page.id}/description/`, { description_binary });
  await expectHarmlessToAll(page);
});

test('an address of millions of parts is refused for its length', async () => {
  const emails = [{ email: `a@b${'.c'.repeat(5_000_000)}` }];
  const { status, body } = await admin.call('POST', `${W}/invitations/`, { emails });
  expect([status, body.error]).toEqual([400, expect.stringContaining('at most 254 characters')]);
});

test('a key named __proto__ is refused, however it is spelled', async () => {
  for (const key of ['__proto__', String.raw`\u005f_proto__`]) {
    const json = `{"name": "Task", "property_values": {"${key}": []}}`;
    const answer = await admin.call('POST', `${P}/issues/`, json, {
      'Content-Type': 'application/json',
    });
    expect(answer.status).toBe(400);
  }
});

const FAR_DAYS = [
  ['0000-01-01', '9999-12-31'],
  ['0000-01-01', '0000-01-01'],
  ['9999-12-31', '9999-12-31'],
];

test.each(FAR_DAYS)(
  'plans from %s to %s are charted and listed without a fault',
  async (start, end) => {
    const { P } = await createProject({ admin, W }, { timezone: 'Pacific/Kiritimati' });
    const span = { name: 'Far', start_date: start };
    const issue = await admin.post(`${P}/issues/`, { ...span, target_date: end });
    const cycle = await admin.post(`${P}/cycles/`, { ...span, end_date: end });
    const module = await admin.post(`${P}/modules/`, { ...span, target_date: end });
    const template = await admin.post(`${P}/issue-templates/`, { name: 'Far' });
    const schedule = { template_id: template.id, unit: 'year', start_date: start };
    const answers = [
      await admin.call('POST', `${P}/cycles/${cycle.id}/cycle-issues/`, { issues: [issue.id] }),
      await admin.call('POST', `${P}/modules/${module.id}/issues/`, { issues: [issue.id] }),
      await admin.call('POST', `${P}/recurrences/`, schedule),
    ];
    for (const path of [
      ...['', 'progress/', 'cycle-progress/', 'analytics/'].map(
        (part) => `cycles/${cycle.id}/${part}`,
      ),
      `modules/${module.id}/`,
      'issues/?group_by=target_date',
      'recurrences/',
    ]) {
      answers.push(await admin.call('GET', `${P}/${path}`));
    }
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
  },
);

test('odd texts and huge numbers in custom properties are grouped, sorted and filtered by without a fault', async () => {
  const { P } = await createProject({ admin, W });
  const type = await admin.post(`${P}/default-issue-types/`);
  for (const [property_type, values] of [
    ['TEXT', ['a\0b', '\ud800', '__proto__', '$name', 'a.b']],
    ['DECIMAL', [1e308, -1e308, 1e-320, '1e999']],
    ['DATETIME', ['0000-01-01', '9999-12-31']],
  ]) {
    const property = { display_name: property_type, property_type };
    const { id } = await admin.post(`${P}/issue-types/${type.id}/issue-properties/`, property);
    const field = `property_${id}`;
    for (const value of values) {
      const issue = { name: 'Odd', property_values: { [id]: [value] } };
      const filters = encodeURIComponent(JSON.stringify({ [field]: [String(value)] }));
      const answers = [
        await admin.call('POST', `${P}/issues/`, issue),
        await admin.call('GET', `${P}/issues/?filters=${filters}`),
      ];
      expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    }
    const list = `${P}/issues/?group_by=${field}&order_by=${field}&per_page=1`;
    await admin.get(`${list}&cursor=${(await admin.get(list)).next_cursor}`);
  }
});

test('a cursor whose position is of the wrong kind is no fault', async () => {
  for (const name of ['One', 'Two']) await admin.post(`${P}/issues/`, { name });
  for (const order of ['-created_at', 'name', 'priority', 'target_date', 'sort_order']) {
    const { next_cursor } = await admin.get(`${P}/issues/?order_by=${order}&per_page=1`);
    const [list] = Object.keys(JSON.parse(Buffer.from(next_cursor.split(':')[2], 'base64url')));
    for (const position of [
      ['\0', -1e308, '\0'],
      [1e308, 0.5],
      ['$name', 1, '$a', 'b'],
    ]) {
      const encoded = Buffer.from(JSON.stringify({ [list]: position })).toString('base64url');
      const answer = await admin.call(
        'GET',
        `${P}/issues/?order_by=${order}&cursor=5:1:${encoded}`,
      );
      expect(answer.status).toBeLessThan(500);
    }
  }
});

test('an imported description that nests too deeply keeps its words, and the report says so', async () => {
  const [from, to] = [await createProject({ admin, W }), await createProject({ admin, W })];
  await admin.post(`${from.P}/issues/`, { name: 'Deep', description_html: '<p>Words</p>' });
  const made = await exported(admin, W, { provider: 'json', project: [from.project.id] });
  const file = await admin.get(`${W}/export-issues/${made.id}/file/`);
  const deep = file.replace('<p>Words', `${'<blockquote>'.repeat(200)}$&`);
  const { id } = await importFile(admin, to.P, deep);
  const [issue] = (await admin.get(`${to.P}/issues/`)).results;
  expect((await admin.get(`${to.P}/issues/${issue.id}/`)).description_html).toBe('<p>Words</p>');
  expect(JSON.stringify(await admin.get(`${to.P}/imports/${id}/notes/`))).toContain('100 levels');
});
