import type { JobOrigin } from '@slipway/shared-types';
import type { LiveSource, SourceCatalog, SourceIssue, SourcePage, SourceSkip } from '../../source';
import { END, pagesOf, resumed } from '../pages';
import type { Connection } from '../service-client';
import { inBatches, unlessRefused } from '../side-requests';
import { JiraApi } from './jira-api';
import { stateOf, translateJiraIssue, type JiraSite } from './jira-issue';
import { personOf } from './jira-people';
import type { JiraIssue } from './jira-shapes';

const RESTRICTED =
  'Some comments were restricted to a role or a group in Jira. Here, all who can read the project can read them.';

export function jiraSource(connection: Connection, origin: JobOrigin): LiveSource {
  const api = new JiraApi(connection, origin.workspace.id);
  const projectId = origin.project.id;
  let hasWebLinks = true;

  async function catalog(): Promise<SourceCatalog> {
    const warnings: string[] = [];
    const users = await unlessRefused(api.users(), (reason) => {
      warnings.push(`Only the people named in issues were imported. ${reason}`);
    });
    const humans = users?.filter(({ accountType }) => (accountType ?? 'atlassian') === 'atlassian');
    return {
      statuses: (await api.statuses(projectId)).map(stateOf),
      modules: await api.components(projectId),
      people: humans?.flatMap((user) => personOf(user) ?? []),
      warnings,
    };
  }

  /** A search cuts off each issue's comments and worklogs, and holds none of its web links. */
  async function whole(issue: JiraIssue, site: JiraSite, warnings: string[]): Promise<SourceIssue> {
    const { key, fields } = issue;
    const skips: SourceSkip[] = [];
    const skipping = (kind: SourceSkip['kind']) => (reason: string) => {
      skips.push({ kind, name: `Further ${kind} of ${key}`, reason });
    };
    const { comment, worklog } = fields;
    if (comment && (comment.total ?? 0) > comment.comments.length) {
      const all = await unlessRefused(api.comments(key), skipping('comments'));
      comment.comments = all ?? comment.comments;
    }
    if (worklog ? (worklog.total ?? 0) > worklog.worklogs.length : fields.timespent) {
      const all = await unlessRefused(api.worklogs(key), skipping('worklogs'));
      if (all) fields.worklog = { worklogs: all };
    }
    if (comment?.comments.some(({ visibility }) => visibility)) warnings.push(RESTRICTED);
    const links = hasWebLinks
      ? await unlessRefused(api.webLinks(key), (reason, status) => {
          // Jira answers 403 for every issue while linking is switched off.
          if (status === 403) hasWebLinks = false;
          warnings.push(hasWebLinks ? reason : 'Jira refused to list web links, so none came.');
        })
      : undefined;
    const translated = translateJiraIssue(issue, site);
    return { ...translated, links, skips: [...(translated.skips ?? []), ...skips] };
  }

  async function* pull(cursor: string | null): AsyncGenerator<SourcePage> {
    if (cursor === END) return;
    await api.account();
    const total = await api.issueCount(projectId);
    const found = await catalog();
    if (cursor === null) yield { ...found, issues: [], total, cursor: '' };
    const site = {
      fields: new Map((await api.fields()).map((field) => [field.id, field])),
      names: new Map(found.people?.map(({ id, name }) => [id, name])),
    };
    const pages = resumed(cursor || undefined, (from) =>
      pagesOf('issues', (next) => api.issues(projectId, next), from),
    );
    for await (const { items, next } of pages) {
      const warnings: string[] = [];
      const issues = await inBatches(items, (issue) => whole(issue, site, warnings));
      yield { issues, total, warnings: [...new Set(warnings)], cursor: next ?? END };
    }
  }

  return { pull, openAttachment: (attachment) => api.download(attachment) };
}
