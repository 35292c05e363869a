import { PRIORITIES, RELATION_TYPES, STATE_GROUPS } from '@slipway/shared-types';
import { markdownOf, parseHtml } from '@slipway/shared-types/editor';
import type { Cell } from '../../core/http/spreadsheet';
import type { ExportedIssue } from '../../integrations/importers/own/export-format';
import type { Names } from './export-names';

const listOf = (named: { name: string }[]): string => named.map(({ name }) => name).join(', ');

function textOf(html: string): string {
  return html && markdownOf(parseHtml(html)).trim();
}

const COLUMNS: Record<string, (issue: ExportedIssue) => Cell> = {
  ID: (issue) => issue.key,
  Project: (issue) => issue.project,
  Title: (issue) => issue.name,
  Description: (issue) => textOf(issue.description_html),
  Type: (issue) => issue.type,
  State: ({ status }) => status && status.name,
  'State group': ({ status }) => status && STATE_GROUPS[status.group].name,
  Priority: (issue) => PRIORITIES[issue.priority].name,
  Assignees: (issue) => listOf(issue.assignees),
  Labels: (issue) => issue.labels.join(', '),
  Estimate: ({ estimate }) =>
    estimate && /^\d+(\.\d+)?$/.test(estimate) ? Number(estimate) : estimate,
  Cycle: (issue) => listOf(issue.cycles),
  Modules: (issue) => listOf(issue.modules),
  Parent: (issue) => issue.parent,
  'Start date': (issue) => issue.start_date,
  'Due date': (issue) => issue.target_date,
  'Created by': (issue) => issue.author?.name ?? null,
  'Created at': (issue) => issue.created_at,
  'Updated at': (issue) => issue.updated_at,
  'Completed at': (issue) => issue.completed_at,
  'Archived at': (issue) => issue.archived_at,
  Subscribers: (issue) => listOf(issue.subscribers),
  Relations: ({ relations }) =>
    relations.map(({ type, issue }) => `${RELATION_TYPES[type].verb} ${issue}`).join(', '),
  Links: (issue) => issue.links.map(({ url }) => url).join('\n'),
  Attachments: (issue) => listOf(issue.attachments.filter((file) => !file.is_embedded)),
  'Minutes logged': ({ worklogs }) =>
    worklogs.reduce((sum, { seconds }) => sum + seconds / 60, 0) || null,
  Comments: ({ comments }) =>
    comments
      .map(
        ({ author, created_at, html }) =>
          `${author?.name ?? 'Someone'}, ${created_at}: ${textOf(html)}`,
      )
      .join('\n\n'),
};

function cellOf(field: ExportedIssue['fields'][number] | undefined): Cell {
  if (!field) return null;
  if (field.kind === 'people') return listOf(field.value);
  if (field.kind === 'boolean') return field.value ? 'Yes' : 'No';
  return Array.isArray(field.value) ? field.value.join(', ') : field.value;
}

/** A header, then a row for each issue. Properties of one name share a column. */
export async function* tableOf(
  names: Names,
  issues: AsyncIterable<ExportedIssue>,
): AsyncGenerator<Cell[]> {
  const properties = [...new Set(names.properties().map((property) => property.display_name))];
  const headers = Object.keys(COLUMNS);
  yield [
    ...headers,
    ...properties.map((name) => (headers.includes(name) ? `${name} (property)` : name)),
  ];
  for await (const issue of issues) {
    const custom = properties.map((name) =>
      cellOf(issue.fields.find((field) => field.name === name)),
    );
    yield [...Object.values(COLUMNS).map((cell) => cell(issue)), ...custom];
  }
}
