import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readPath } from './read-for-test';

/** Real exports, which are not ours to ship, in a folder beside the checkout. */
const folder = fileURLToPath(new URL('../../../../../shared/samples/', import.meta.url));

function countsOf({ all, statuses, skipped, format }) {
  const references = new Set(all.flatMap((issue) => [issue.external_id, issue.key]));
  const distinct = (list) => new Set(all.flatMap(list)).size;
  const values = (issue, name) =>
    issue.fields.flatMap((each) => (each.name === name ? each.value : []));
  return {
    format,
    skipped,
    issues: distinct((issue) => issue.external_id),
    statuses: statuses.filter(({ name }) => name !== 'Cancelled').length,
    comments: all.flatMap((issue) => issue.comments ?? []).length,
    parents: all.filter(({ parent }) => parent && references.has(parent)).length,
    archived: all.filter((issue) => issue.archived_at).length,
    sprints: distinct(({ cycles = [] }) => cycles.map(({ name }) => name)),
    sections: distinct((issue) => values(issue, 'Section')),
    properties: distinct(({ fields }) => fields.map(({ name }) => name)),
    hasRawMacros: all.some(({ description_html }) =>
      /\{(?:code|noformat|quote|panel|color)[:}]/.test(
        description_html.replace(/<pre>.*?<\/pre>/gs, ''),
      ),
    ),
  };
}

describe.skipIf(!existsSync(folder))('real exports', () => {
  test.each([
    ['hadoop-bugs.csv', { format: 'jira_csv', issues: 2503, statuses: 5 }],
    [
      'jira-cloud-2025.csv',
      { format: 'jira_csv', issues: 22, comments: 17, statuses: 3, sprints: 1 },
    ],
    ['jira-cloud-2022.csv', { format: 'jira_csv', issues: 26, sprints: 4, parents: 13 }],
    ['linear-25-columns.csv', { format: 'linear_csv', issues: 10, parents: 2, archived: 1 }],
    ['linear-short-rows.csv', { format: 'linear_csv', issues: 28 }],
    ['asana-subtasks.csv', { format: 'asana_csv', issues: 162, parents: 156 }],
    ['asana-sections.csv', { format: 'asana_csv', issues: 13, sections: 4 }],
    ['asana-tasks.json', { format: 'asana_json', issues: 3, parents: 1 }],
    ['trello-board.json', { format: 'trello_json', issues: 3, statuses: 3, properties: 5 }],
    ['github-issues.json', { format: 'github_json', issues: 26, skipped: 16 }],
  ])(
    '%s holds %j',
    async (name, counts) => {
      const source = await readPath(folder + name);
      expect(countsOf(source)).toMatchObject({ skipped: 0, hasRawMacros: false, ...counts });
    },
    60_000,
  );
});
