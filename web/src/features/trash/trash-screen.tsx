import {
  can,
  compareText,
  Issue,
  issueKey,
  Page,
  Trash,
  TRASH_DAYS,
  trashSet,
} from '@slipway/shared-types';
import type { Project } from '@slipway/shared-types';
import { CloudOff, Search, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { useRights, useRows } from '../../data/use-rows';
import { useLink, useSet } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { SearchBar } from '../../ui/search-bar';
import { SkeletonRows } from '../../ui/skeleton';
import { searchItems } from '../../ui/text-search';
import { pageTitle } from '../pages/page-title';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { TrashList, type TrashItem } from './trash-list';

/** A deleted comment, link or file comes back by Undo, with the issue open. */
function itemsOf(project: Project, rows: readonly Trash[]): TrashItem[] {
  return rows
    .toSorted((a, b) => compareText(b.created_at, a.created_at) || compareText(a.id, b.id))
    .flatMap((trash): TrashItem | [] => {
      if (trash.entity === Page.name) return { trash, label: pageTitle(trash.row as Page) };
      const issue = trash.row as Issue;
      return trash.entity === Issue.name
        ? { trash, label: issue.name, hint: issueKey(project, issue) }
        : [];
    });
}

export function TrashScreen(): ReactElement {
  const project = useCurrentProject();
  const canRestore = can.editProjectWork(useRights(), project.id);
  const set = useSet(trashSet(project.id));
  const isOffline = useLink() === 'offline';
  const rows = useRows(Trash, { project_id: project.id });
  const items = useMemo(() => itemsOf(project, rows), [project, rows]);
  const [query, setQuery] = useState('');
  const found = useMemo(() => searchItems(items, query), [items, query]);
  const isWhole = set.status === 'ready' || set.status === 'syncing';

  function content(): ReactElement {
    if (found.length > 0) return <TrashList items={found} />;
    if (items.length > 0)
      return <EmptyState icon={<Search />} title="Nothing in the trash matches" />;
    if (isWhole) {
      return (
        <EmptyState
          icon={<Trash2 />}
          title={canRestore ? 'The trash is empty' : 'Only members see the trash'}
          text={`Deleted issues and pages rest here for ${TRASH_DAYS} days, and are then gone for good.`}
        />
      );
    }
    if (isOffline) {
      return (
        <EmptyState
          icon={<CloudOff />}
          title="Not available offline"
          text="The trash will load once you are back online."
        />
      );
    }
    if (!set.error) return <SkeletonRows />;
    return (
      <ErrorState title="The trash could not be loaded" message={set.error} onRetry={set.retry} />
    );
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[project.name, 'Trash']} count={isWhole ? items.length : undefined} />
      {items.length > 0 && (
        <SearchBar
          label="Search the trash"
          placeholder="Search by title or key"
          value={query}
          onChange={setQuery}
        />
      )}
      {items.length > 0 && !isWhole && (isOffline || set.error) && (
        <Banner kind="warning" className="m-2">
          Only some of the trash is shown. {isOffline ? 'You are offline.' : set.error}
        </Banner>
      )}
      {content()}
    </div>
  );
}
