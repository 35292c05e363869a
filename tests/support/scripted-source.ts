import { newId } from '@slipway/shared-types';
import { createImport } from '../../api/src/features/imports/import-lifecycle';
import { registerLiveSource } from '../../api/src/features/imports/live-sources';
import { SourceError } from '../../api/src/integrations/importers/source';
import { importEnded } from './jira-csv';

export const PNG = Buffer.from('89504e470d0a1a0a0000', 'hex');
export const KIM = { id: 'kim', name: 'Kim Lee' };
const AT = '2023-05-01T09:00:00.000Z';

export function sourceIssue(number, fields = {}) {
  return {
    external_id: `id-${number}`,
    key: `ABC-${number}`,
    number,
    name: `Task ${number}`,
    description_html: '',
    status: { name: 'Todo', group: 'unstarted' },
    priority: 'none',
    labels: [],
    start_date: null,
    target_date: null,
    created_at: AT,
    updated_at: AT,
    completed_at: null,
    ...fields,
  };
}

/** Three issues that between them use all that a source can give. `member` has an account here. */
export function richIssues(member) {
  const ben = { id: 'ben', name: 'Ben there', email: member.email.toUpperCase() };
  const sprint = (n, start_date, end_date) => ({
    id: `s${n}`,
    name: `Sprint ${n}`,
    start_date,
    end_date,
  });
  return [
    sourceIssue(7, {
      name: '=1+1',
      description_html:
        '<p>Ask <span data-source-person="kim">@kim</span> and <span data-source-person="ben">@ben</span> about <a data-source-issue="ABC-2">ABC-2</a></p><img data-source-attachment="shot.png">',
      status: { name: 'Shipped', group: 'completed' },
      completed_at: '2023-05-10T09:00:00.000Z',
      priority: 'high',
      labels: ['ui'],
      target_date: '2023-06-01',
      author: KIM,
      assignees: [KIM, ben],
      parent: 'ABC-2',
      cycles: [sprint(1, '2023-05-01', '2023-05-14')],
      modules: [{ name: 'Checkout' }],
      estimate: 5,
      type: 'Bug',
      fields: [
        { name: 'Browser', kind: 'options', value: ['Firefox', 'Safari'] },
        { name: 'Cost', kind: 'number', value: 2.5 },
        { name: 'Tester', kind: 'people', value: [KIM] },
      ],
      comments: [
        {
          id: 'c1',
          author: KIM,
          html: '<p>Over to <span data-source-person="ben">@ben</span></p><script>x</script>',
          created_at: '2023-05-02T09:00:00.000Z',
        },
        { id: 'c2', author: null, html: '<p></p>', created_at: null },
      ],
      attachments: [
        {
          id: 'a1',
          name: 'shot.png',
          url: 'https://tracker.example/a1',
          author: KIM,
          created_at: AT,
        },
        { id: 'a2', name: 'gone.pdf', url: 'https://tracker.example/a2' },
      ],
      links: [{ url: 'https://example.com/spec', title: 'Spec' }],
      relations: [
        { type: 'blocking', issue: 'ABC-1' },
        { type: 'relates_to', issue: 'XYZ-9' },
      ],
      worklogs: [
        { id: 'w1', author: KIM, seconds: 5400, description: 'Debugging', created_at: AT },
      ],
    }),
    sourceIssue(2, { type: 'Epic', cycles: [sprint(2, '2023-05-14', '2023-05-28')], estimate: 3 }),
    sourceIssue(1, { archived_at: AT, relations: [{ type: 'blocked_by', issue: 'id-7' }] }),
  ];
}

/**
 * A job whose source hands over `script.pages`, each a list of issues. `script.beforePage` may hold
 * one back, and `script.cursors` records where each pull began.
 */
export async function scriptedImport(
  server,
  { admin, workspace, project, P },
  script,
  mappings = {},
) {
  const id = newId();
  script.cursors = [];
  registerLiveSource(`scripted_${id}`, async (_services, _job, context) => ({
    async *pull(cursor) {
      script.cursors.push(cursor);
      for (let page = Number(cursor); page < script.pages.length; page += 1) {
        await script.beforePage?.(page, context);
        yield { issues: script.pages[page], cursor: String(page + 1) };
      }
    },
    async openAttachment({ id: attachmentId }) {
      if (attachmentId !== 'a1') throw new SourceError('The tracker no longer has it.');
      return [PNG];
    },
  }));
  const args = {
    id,
    project_id: project.id,
    format: `scripted_${id}`,
    file_name: 'Scripted',
    config: {},
    mappings,
  };
  await server.services.pipeline.mutate(
    { workspace_id: workspace.id, user_id: admin.id },
    createImport,
    args,
  );
  const at = `${P}/imports/${id}`;
  return {
    id,
    at,
    start: (body = {}) => admin.post(`${at}/run/`, body),
    ended: () => importEnded(admin, P, id),
    async run(body) {
      await this.start(body);
      return this.ended();
    },
    notes: async () =>
      (await admin.get(`${at}/notes/`)).results.map(
        ({ outcome, name, reason }) => `${outcome} ${name}: ${reason}`,
      ),
  };
}
