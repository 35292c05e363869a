import {
  foldText,
  Issue,
  issueKey,
  MEMBER,
  Member,
  Page,
  ProjectMember,
  State,
} from '@slipway/shared-types';
import type { Project, Row } from '@slipway/shared-types';
import type { JSONContent } from '@tiptap/react';
import { useMemo, type ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { searchItems } from '../../ui/text-search';
import { memberChoices } from '../members/member-choices';
import { PageIcon } from '../pages/page-icon';
import { pageTitle } from '../pages/page-title';
import { useJoinedProjects } from '../projects/use-projects';
import { findIssues } from '../search/find-issues';
import { useServerSearch } from '../search/use-server-search';
import { StateIcon } from '../states/state-icon';
import type { TextPlace } from './text-kit';

export type MentionKind = 'People' | 'Pages' | 'Issues';

export interface MentionChoice {
  id: string;
  icon: ReactNode;
  label: string;
  /** An issue's key, or the project of a page. */
  hint?: string;
  node: JSONContent;
}

export interface MentionSection {
  kind: MentionKind;
  choices: MentionChoice[];
}

const MOST_OF_EACH = 4;
const MOST_OF_ONE = 8;

function latest<R extends Row>(
  rows: readonly R[],
  limit: number,
  counts: (row: R) => boolean,
): R[] {
  const found: R[] = [];
  for (const row of rows) {
    if (row.updated_at <= (found[limit - 1]?.updated_at ?? '') || !counts(row)) continue;
    found.splice(found.findLastIndex((other) => other.updated_at >= row.updated_at) + 1, 0, row);
    if (found.length > limit) found.pop();
  }
  return found;
}

/** Before anything is typed, and while a key lacks its number, the latest issues are offered. */
function issuesFor(
  issues: readonly Issue[],
  projects: readonly Project[],
  query: string,
  projectId: string | null,
): Issue[] {
  const keyed = projects.find(({ identifier }) => foldText(`${identifier}-`) === foldText(query));
  if (query && !keyed)
    return findIssues(issues, projects, query, MOST_OF_ONE).map(({ issue }) => issue);
  const wanted = keyed?.id ?? projectId;
  return latest(
    issues,
    MOST_OF_ONE,
    (issue) => !issue.archived_at && (!wanted || issue.project_id === wanted),
  );
}

function usePeople(projectId: string | null, query: string): MentionChoice[] {
  const members = useRows(Member, { is_active: true });
  const memberships = useRows(ProjectMember, { project_id: projectId ?? '' });
  const inProject = new Set(memberships.map(({ member_id }) => member_id));
  const readers = members.filter(({ id, role }) =>
    projectId ? inProject.has(id) : role >= MEMBER,
  );
  return searchItems(memberChoices(readers), query).map(({ value: id, label, icon }) => ({
    id,
    icon,
    label,
    node: { type: 'mention', attrs: { id, label } },
  }));
}

function usePages({ projectId, documentName }: TextPlace, query: string): MentionChoice[] {
  const projects = new Map(useJoinedProjects().map((project) => [project.id, project]));
  const rank = (page: Page): number =>
    Number(page.project_id !== projectId) + (page.archived_at ? 2 : 0);
  const pages = useRows(Page)
    .filter(({ id }) => documentName !== `page:${id}`)
    .filter(({ project_id }) => !project_id || projects.get(project_id)?.page_view)
    .toSorted((a, b) => rank(a) - rank(b) || b.updated_at.localeCompare(a.updated_at))
    .map((page) => ({ page, label: pageTitle(page) }));
  return searchItems(pages, query)
    .slice(0, MOST_OF_ONE)
    .map(({ page, label }) => ({
      id: page.id,
      icon: <PageIcon page={page} />,
      label,
      hint:
        page.project_id === projectId
          ? undefined
          : (projects.get(page.project_id ?? '')?.name ?? 'Workspace'),
      node: { type: 'reference', attrs: { entity: 'page', id: page.id } },
    }));
}

/** The server's matches come after this browser's, so that nothing moves. */
function useIssues(projectId: string | null, query: string): MentionChoice[] {
  const { replica } = useSession().client;
  const projects = useJoinedProjects();
  const issues = useRows(Issue);
  const local = useMemo(
    () => issuesFor(issues, projects, query, projectId),
    [issues, projects, query, projectId],
  );
  // A match in a description is left out, or Enter after any "@words" might pick it.
  const remote = useServerSearch(
    local.length < MOST_OF_ONE ? query : '',
    MOST_OF_ONE,
  ).issues.filter(({ id, excerpt }) => !excerpt && !local.some((issue) => issue.id === id));
  return [...local, ...remote].flatMap((issue) => {
    const project = projects.find(({ id }) => id === issue.project_id);
    const state = replica.get(State, issue.state_id);
    if (!project) return [];
    return {
      id: issue.id,
      icon: state && <StateIcon state={state} />,
      label: issue.name,
      hint: issueKey(project, issue),
      node: { type: 'reference', attrs: { entity: 'issue', id: issue.id } },
    };
  });
}

/** What an `@` and the words after it may stand for. Empty sections are left out. */
export function useMentionSections(
  place: TextPlace,
  typed: string,
  only: MentionKind | undefined,
): MentionSection[] {
  const query = typed.trim();
  const sections: MentionSection[] = [
    { kind: 'People', choices: usePeople(place.projectId, query) },
    { kind: 'Pages', choices: usePages(place, query) },
    { kind: 'Issues', choices: useIssues(place.projectId, query) },
  ];
  const found = sections.filter(({ kind, choices }) => (only ?? kind) === kind && choices[0]);
  const limit = found.length > 1 ? MOST_OF_EACH : MOST_OF_ONE;
  return found.map(({ kind, choices }) => ({ kind, choices: choices.slice(0, limit) }));
}
