import { Comment, foldText, Issue, issueKey, Page, type RowSource } from '@slipway/shared-types';
import { useMemo } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { searchItems } from '../../ui/text-search';
import { pageTitle } from '../pages/page-title';
import { useJoinedProjects } from '../projects/use-projects';
import { findIssues } from './find-issues';
import { useServerSearch, type ServerSearch } from './use-server-search';

const EXCERPT_LENGTH = 140;

interface Hit<R> {
  row: R;
  /** The words that matched, where they are not in the title. */
  excerpt?: string | null;
}

export interface Found extends Pick<ServerSearch, 'isWaiting' | 'notice'> {
  issues: (Hit<Issue> & { key: string })[];
  pages: Hit<Page>[];
}

function firstOfEach<R extends { id: string }>(hits: Hit<R>[], limit: number): Hit<R>[] {
  const isFirst = (hit: Hit<R>, index: number): boolean =>
    hits.findIndex(({ row }) => row.id === hit.row.id) === index;
  return hits.filter(isFirst).slice(0, limit);
}

function findComments(rows: RowSource, comments: readonly Comment[], query: string): Hit<Issue>[] {
  const words = foldText(query).split(/\s+/);
  return comments.flatMap(({ issue_id, comment_stripped: text }) => {
    const row = rows.get(Issue, issue_id);
    const folded = foldText(text);
    const isMatch = row && words.every((word) => folded.includes(word));
    return isMatch ? { row, excerpt: text.slice(0, EXCERPT_LENGTH) } : [];
  });
}

/** This browser's matches at once; the server's are added below them, so nothing moves. */
export function useFound(query: string, limit: number): Found {
  const { replica } = useSession().client;
  const projects = useJoinedProjects();
  const issues = useRows(Issue);
  const pages = useRows(Page);
  const comments = useRows(Comment);
  const server = useServerSearch(query, limit);
  const byTitle = useMemo(
    () => findIssues(issues, projects, query, limit).map(({ issue }) => ({ row: issue })),
    [issues, projects, query, limit],
  );
  if (!query.trim()) return { issues: [], pages: [], isWaiting: false, notice: undefined };

  const asHit = <R>(hit: R & { excerpt: string | null }): Hit<R> => ({
    row: hit,
    excerpt: hit.excerpt,
  });
  const isOffered = ({ project_id }: Page): boolean =>
    !project_id || projects.some(({ id, page_view }) => id === project_id && page_view);
  const titled = pages.filter(isOffered).map((row) => ({ row, label: pageTitle(row) }));
  // The server finds all comments, so those that are here count only when it cannot answer.
  const others = server.notice ? findComments(replica, comments, query).slice(0, limit) : [];
  const issueHits = firstOfEach([...byTitle, ...server.issues.map(asHit), ...others], limit);
  return {
    ...server,
    issues: issueHits.flatMap((hit) => {
      const project = projects.find(({ id }) => id === hit.row.project_id);
      return project ? { ...hit, key: issueKey(project, hit.row) } : [];
    }),
    pages: firstOfEach<Page>(
      [...searchItems(titled, query).slice(0, limit), ...server.pages.filter(isOffered).map(asHit)],
      limit,
    ),
  };
}
