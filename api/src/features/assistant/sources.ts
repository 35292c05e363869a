import {
  Issue,
  issueKey,
  Page,
  pagePath,
  parseIssueKey,
  Project,
  type ChatSource,
} from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import { slugOf, urlOf } from '../tools/tool';

const MOST_SOURCES = 30;
const MOST_UNCITED = 5;

function objectsIn(value: unknown): Record<string, unknown>[] {
  if (typeof value !== 'object' || value === null) return [];
  return [value as Record<string, unknown>, ...Object.values(value).flatMap(objectsIn)];
}

/** The issues and pages that a tool's result names. If it is one itself, that comes first. */
export async function sourcesIn(scope: WorkspaceScope, result: object): Promise<ChatSource[]> {
  const { reader } = scope;
  const objects = objectsIn(result);
  const textsAt = (field: string): string[] =>
    objects.map((object) => object[field]).filter((value) => typeof value === 'string');
  const keys = [...new Set(textsAt('key'))];
  // Chips in a text come as links with their target's name.
  const json = JSON.stringify(result);
  const linked = (kind: string): string[] =>
    [...json.matchAll(new RegExp(`\\(/${kind}/([\\da-f-]{36})\\)`, 'g'))].map(([, id = '']) => id);

  const [projects, slug] = await Promise.all([reader.list(Project), slugOf(scope)]);
  const places = keys.flatMap((key) => {
    const { identifier, sequence_id } = parseIssueKey(key) ?? {};
    const project = projects.find((one) => one.identifier === identifier);
    return project ? { project_id: project.id, sequence_id } : [];
  });
  const [named, chips, pages] = await Promise.all([
    places.length > 0 ? reader.find(Issue, { $or: places }) : [],
    reader.getMany(Issue, linked('issue')),
    reader.getMany(Page, [...textsAt('id'), ...linked('page')]),
  ]);

  function ofIssue(issue: Issue): ChatSource {
    const project = projects.find(({ id }) => id === issue.project_id);
    const key = issueKey(project ?? { identifier: '' }, issue);
    const url = urlOf(scope, `/${slug}/browse/${key}`);
    return { kind: 'issue', id: issue.id, key, title: issue.name, url };
  }
  function ofPage(page: Page): ChatSource {
    const url = urlOf(scope, pagePath(slug, page));
    return { kind: 'page', id: page.id, key: null, title: page.name || 'Untitled', url };
  }
  const rank = ({ key }: ChatSource): number => keys.indexOf(key ?? '');
  return [
    ...named.map(ofIssue).toSorted((a, b) => rank(a) - rank(b)),
    ...pages.map(ofPage),
    ...chips.map(ofIssue),
  ];
}

/** What the model has opened or names in its answer; failing that, the first that it was shown. */
export function sourcesOfAnswer(
  answer: string,
  seen: ChatSource[],
  openedIds: ReadonlySet<string>,
): ChatSource[] {
  const keys = new Set(answer.match(/[\p{L}\d]+-\d+/gu));
  const used = seen.filter(
    ({ id, key, title }) =>
      openedIds.has(id) || answer.includes(id) || (key ? keys.has(key) : answer.includes(title)),
  );
  return used.length > 0 ? used.slice(0, MOST_SOURCES) : seen.slice(0, MOST_UNCITED);
}
