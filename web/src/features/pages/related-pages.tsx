import { comparePageOrder, issueKey, Page, State, type Issue } from '@slipway/shared-types';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { request } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { useWorkRights } from '../members/use-work-rights';
import { useJoinedProjects } from '../projects/use-projects';
import { StateIcon } from '../states/state-icon';
import { canAddSubPage } from './page-commands';
import { pageApiPath } from './page-download';
import { PageIcon } from './page-icon';
import { pageLink } from './page-link';
import { PageMarks } from './page-marks';
import { comparePages } from './page-search';
import { pageTitle } from './page-title';
import type { PageActions } from './use-page-actions';
import { WIKI } from './use-page-home';

/** Issues' mentions are not synced, so they are asked for again. */
const REFRESH_MS = 30_000;
const LINE = '-mx-2 flex h-8 items-center gap-2 rounded-md px-2 hover:bg-hover';

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="border-t pt-3 print:hidden">
      <h2 className="mb-1 text-sm font-medium text-second">{title}</h2>
      {children}
    </section>
  );
}

function PageLine({ page, hint }: { page: Page; hint?: string }): ReactElement {
  return (
    <li>
      <Link {...pageLink(useSession().slug, page)} className={LINE}>
        <PageIcon page={page} />
        <bdi className="truncate font-medium">{pageTitle(page)}</bdi>
        <PageMarks page={page} />
        <span className="ms-auto max-w-2/5 shrink-0 truncate text-sm text-third">
          {page.archived_at ? 'Archived' : hint}
        </span>
      </Link>
    </li>
  );
}

export function SubPages(props: { page: Page; actions: PageActions }): ReactElement | null {
  const { page, actions } = props;
  const canAdd = canAddSubPage(useWorkRights(), page);
  const children = useRows(Page, { parent_id: page.id })
    .filter((child) => page.archived_at || !child.archived_at)
    .sort(comparePageOrder);
  if (children.length === 0 && !canAdd) return null;
  return (
    <Section title="Sub-pages">
      <ul>
        {children.map((child) => (
          <PageLine key={child.id} page={child} />
        ))}
      </ul>
      {canAdd && (
        <button
          type="button"
          className={`${LINE} text-second`}
          onClick={() => actions.create(page.project_id, { parent_id: page.id })}
        >
          <Plus />
          Add sub-page
        </button>
      )}
    </Section>
  );
}

export function Backlinks({ page }: { page: Page }): ReactElement | null {
  const { slug } = useSession();
  const projects = useJoinedProjects();
  const states = useRows(State);
  const isOnline = useLink() === 'online';
  const path = `${pageApiPath(slug, page)}/backlinks/`;
  const { data, error, refetch } = useQuery({
    queryKey: [path],
    queryFn: () => request<{ issues: Issue[] }>('GET', path),
    enabled: isOnline && page.seq > 0,
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const projectOf = (id: string | null): (typeof projects)[number] | undefined =>
    projects.find((project) => project.id === id);
  const pages = useRows(Page)
    .filter(({ linked_page_ids }) => linked_page_ids.includes(page.id))
    .filter(({ project_id }) => !project_id || projectOf(project_id)?.page_view)
    .sort(comparePages('name'));
  const issues = data?.issues ?? [];
  const hasFailed = error !== null && isOnline;
  if (pages.length + issues.length === 0 && !hasFailed) return null;

  return (
    <Section title="Mentioned in">
      <ul>
        {pages.map((other) => {
          const home = projectOf(other.project_id)?.name ?? WIKI;
          const hint = other.project_id === page.project_id ? undefined : home;
          return <PageLine key={other.id} page={other} hint={hint} />;
        })}
        {issues.map((issue) => {
          const project = projectOf(issue.project_id);
          const state = states.find(({ id }) => id === issue.state_id);
          if (!project) return null;
          return (
            <li key={issue.id}>
              <Link
                to="/$slug/projects/$projectId/issues/$issueId"
                params={{ slug, projectId: project.id, issueId: issue.id }}
                className={LINE}
              >
                {state && <StateIcon state={state} />}
                <span className="shrink-0 text-third">{issueKey(project, issue)}</span>
                <bdi className="truncate font-medium">{issue.name}</bdi>
              </Link>
            </li>
          );
        })}
      </ul>
      {hasFailed && (
        <p className="py-1 text-sm text-second">
          The issues that mention this page could not be loaded. {error.message}{' '}
          <button type="button" className="text-accent underline" onClick={() => void refetch()}>
            Try again
          </button>
        </p>
      )}
    </Section>
  );
}
