import { expect } from 'vitest';

export async function exported(person, W, body) {
  const { id } = await person.post(`${W}/export-issues/`, body);
  const read = () => person.get(`${W}/export-issues/${id}/`);
  await expect.poll(read, { timeout: 30_000 }).toMatchObject({ status: 'completed' });
  return read();
}

export async function fileOf(person, { url }) {
  const response = await fetch(url, { headers: { Cookie: person.cookie } });
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

/** Ids are new in each workspace, so they are numbered in the order in which they appear. */
export function withoutIds(bytes) {
  const ids = new Map();
  const text = bytes
    .toString()
    .replaceAll(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, (id) =>
      ids.set(id, ids.get(id) ?? `#${ids.size}`).get(id),
    );
  const { exported_at: _at, ...content } = JSON.parse(text);
  return content;
}

function oldIssue(key, project, fields) {
  const lists = ['labels', 'assignees', 'subscribers', 'cycles', 'modules', 'fields', 'comments'];
  const empty = [...lists, 'attachments', 'links', 'relations', 'worklogs'].map((one) => [one, []]);
  return {
    ...Object.fromEntries(empty),
    id: `id-of-${key}`,
    key,
    number: Number(key.split('-')[1]),
    project,
    name: `Task ${key}`,
    description_html: '',
    status: { name: 'Todo', group: 'unstarted' },
    priority: 'none',
    author: null,
    ...fields,
  };
}

/** Two projects as the first release exported them: known only by their issues, with one catalog. */
export const OLD_EXPORT = JSON.stringify({
  slipway_export: 1,
  issues: [
    oldIssue('APP-3', 'Phone app', {
      description_html: '<p>After <a data-source-issue="WEB-3">WEB-3</a></p>',
      labels: ['ios'],
      relations: [{ type: 'blocked_by', issue: 'WEB-3' }],
    }),
    oldIssue('WEB-3', 'Website', {
      status: { name: 'Review', group: 'started' },
      labels: ['css'],
      relations: [{ type: 'blocking', issue: 'APP-3' }],
    }),
  ],
  catalog: {
    statuses: [
      { name: 'Todo', group: 'unstarted' },
      { name: 'Review', group: 'started' },
    ],
    labels: ['ios', 'css'],
    label_colors: { ios: '#112233', css: '#445566' },
    people: [],
    cycles: [],
    modules: [],
  },
});
