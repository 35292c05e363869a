import { can, Trash, TRASH_DAYS, trashSet } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { CloudOff, Search, Trash2 } from 'lucide-react';
import { use, useMemo, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights, useRows } from '../../data/use-rows';
import { useLink, useSet } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { SearchBar } from '../../ui/search-bar';
import { SkeletonRows } from '../../ui/skeleton';
import { searchItems } from '../../ui/text-search';
import { pagesLink } from '../pages/page-link';
import { WIKI } from '../pages/use-page-home';
import { CurrentProjectContext } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { trashItems } from './trash-items';
import { TrashList } from './trash-list';

/** A project's deleted issues and pages or, outside a project, the wiki's deleted pages. */
export function TrashScreen(): ReactElement {
  const project = use(CurrentProjectContext);
  const projectId = project?.id ?? null;
  const { slug } = useSession();
  const rights = useRights();
  const canRestore = project
    ? can.editProjectWork(rights, project.id)
    : can.createPage(rights, null);
  const set = useSet(trashSet(projectId));
  const isOffline = useLink() === 'offline';
  const rows = useRows(Trash, { project_id: projectId });
  const items = useMemo(() => trashItems(rows, project, rights), [rows, project, rights]);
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
          text={`Deleted ${project ? 'issues and pages' : 'pages of the wiki'} rest here for ${TRASH_DAYS} days, and are then gone for good.`}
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

  const wiki = <Link {...pagesLink(slug, null)}>{WIKI}</Link>;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader
        crumbs={[project?.name ?? wiki, 'Trash']}
        count={isWhole ? items.length : undefined}
      />
      {items.length > 0 && (
        <SearchBar
          label="Search the trash"
          placeholder={project ? 'Search by title or key' : 'Search by title'}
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
