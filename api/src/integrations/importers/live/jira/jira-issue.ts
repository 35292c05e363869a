import type { SourceState } from '@slipway/shared-types';
import type { SourceIssue, SourceRelation, StatusGroup } from '../../source';
import { wikiToHtml } from '../../wiki-markup/wiki-to-html';
import { guessGroup, guessPriority } from '../guesses';
import { dayOf, instantOf, scheduled, titled } from '../translation';
import { readFields } from './jira-fields';
import { personOf } from './jira-people';
import type { JiraField, JiraIssue, JiraLink, JiraStatus } from './jira-shapes';
import { cloudHtml, jiraPlainText } from './jira-text';

/** The groups that a category allows. The first holds unless the status's name says another. */
const GROUPS = new Map<unknown, StatusGroup[]>([
  ['new', ['unstarted', 'backlog']],
  ['indeterminate', ['started']],
  ['done', ['completed', 'cancelled']],
]);

export function stateOf({ id, name, statusCategory }: JiraStatus): SourceState {
  const guess = guessGroup(name);
  const allowed = GROUPS.get(statusCategory?.key);
  const group = guess && (!allowed || allowed.includes(guess)) ? guess : allowed?.[0];
  return { id, name, group: group ?? 'backlog' };
}

function relationOf({ type, inwardIssue, outwardIssue }: JiraLink): SourceRelation[] {
  const issue = (outwardIssue ?? inwardIssue)?.key;
  if (!issue) return [];
  const words = `${type.name} ${type.outward}`;
  if (/duplic|doublon|duplik/i.test(words)) return [{ type: 'duplicate', issue }];
  const dependsOn = /depends on|requires|blocked by/i.test(type.outward ?? '');
  if (!dependsOn && !/block|bloq|done before/i.test(words)) return [{ type: 'relates_to', issue }];
  return [{ type: Boolean(outwardIssue) === dependsOn ? 'blocked_by' : 'blocking', issue }];
}

/** What is asked of a site once. */
export interface JiraSite {
  fields: ReadonlyMap<string, JiraField>;
  /** People's names, by id. */
  names: ReadonlyMap<string, string>;
}

/** `issue` holds all of its comments and worklogs. */
export function translateJiraIssue(issue: JiraIssue, site: JiraSite): SourceIssue {
  const { id, key, fields, renderedFields } = issue;
  const { epic, start, ...custom } = readFields(issue, site.fields);
  const status = fields.status ? stateOf(fields.status) : null;
  const isClosed = status?.group === 'completed' || status?.group === 'cancelled';
  const assignee = personOf(fields.assignee);
  const renderedComments = new Map(renderedFields?.comment?.comments.map((c) => [c.id, c.body]));
  const htmlOf = (body: unknown, rendered: string | null | undefined): string =>
    typeof body === 'string'
      ? wikiToHtml(body, (person) => site.names.get(person))
      : cloudHtml(body, rendered ?? '', fields.attachment);
  return {
    external_id: id,
    key,
    number: Number(/-(\d{1,9})$/.exec(key)?.[1]) || null,
    ...titled(fields.summary ?? '', htmlOf(fields.description, renderedFields?.description)),
    status,
    priority: fields.priority ? guessPriority(fields.priority.name) : 'none',
    priority_id: fields.priority?.id,
    labels: fields.labels,
    ...scheduled(key, start, dayOf(fields.duedate), custom.skips),
    created_at: instantOf(fields.created),
    updated_at: instantOf(fields.updated),
    completed_at: isClosed ? instantOf(fields.resolutiondate ?? fields.updated) : null,
    author: personOf(fields.reporter ?? fields.creator),
    assignees: assignee ? [assignee] : [],
    parent: fields.parent?.key ?? epic,
    modules: fields.components,
    type: fields.issuetype?.name,
    ...custom,
    relations: fields.issuelinks.flatMap(relationOf),
    comments: (fields.comment?.comments ?? []).map((comment) => ({
      id: comment.id,
      author: personOf(comment.author),
      html: htmlOf(comment.body, comment.renderedBody ?? renderedComments.get(comment.id)),
      created_at: instantOf(comment.created),
      updated_at: instantOf(comment.updated),
    })),
    attachments: fields.attachment.map((file) => ({
      id: file.id,
      name: file.filename,
      url: file.content ?? null,
      size: file.size,
      content_type: file.mimeType,
      author: personOf(file.author),
      created_at: instantOf(file.created),
    })),
    worklogs: (fields.worklog?.worklogs ?? []).map((worklog) => ({
      id: worklog.id,
      author: personOf(worklog.author),
      seconds: worklog.timeSpentSeconds,
      description: jiraPlainText(worklog.comment),
      created_at: instantOf(worklog.started),
    })),
  };
}
