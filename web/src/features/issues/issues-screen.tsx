import { can, Project } from '@slipway/shared-types';
import clsx from 'clsx';
import { List, Plus, SquareKanban } from 'lucide-react';
import type { PointerEvent, ReactElement, SyntheticEvent } from 'react';
import { useIssueView, type LiveIssueView } from '../../data/use-issue-view';
import { useRights } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { ContextMenu } from '../../ui/context-menu';
import { ProgressBar } from '../../ui/progress-bar';
import { SegmentedControl, type Segment } from '../../ui/segmented-control';
import { PresenceAvatars } from '../members/presence-avatars';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { openCreateIssue } from './create-issue';
import { IssuesPending } from './detail/missing-issue';
import { PeekPanel } from './detail/peek-panel';
import { CommandItems } from './issue-commands';
import type { Layout } from './issue-search';
import { IssueBoard } from './layouts/issue-board';
import { IssueList } from './layouts/issue-list';
import { useListing } from './layouts/use-listing';
import { useListingCommands } from './layouts/use-listing-commands';
import { NoIssues } from './no-issues';
import { FieldEditor } from './properties/field-editor';
import { DisplayOptions } from './toolbar/display-options';
import { FilterBar } from './toolbar/filter-bar';
import { useViewOptions } from './use-view-options';

const LAYOUT_SEGMENTS: Segment<Layout>[] = [
  { value: 'list', label: 'List', icon: <List /> },
  { value: 'board', label: 'Board', icon: <SquareKanban /> },
];

export function IssuesScreen(): ReactElement {
  const project = useCurrentProject();
  return <ProjectIssues key={project.id} project={project} />;
}

function isOnIssue({ target }: SyntheticEvent): boolean {
  return target instanceof Element && target.closest('[data-issue-id]') !== null;
}

/** Keeps a right click or a long press from opening the issue menu anywhere but on an issue. */
const menuGuards = {
  onContextMenu(event: SyntheticEvent): void {
    if (!isOnIssue(event)) event.stopPropagation();
  },
  onPointerDown(event: PointerEvent): void {
    if (event.pointerType !== 'mouse' && !isOnIssue(event)) event.preventDefault();
  },
};

function ProjectIssues({ project }: { project: Project }): ReactElement {
  const canEdit = can.editProjectWork(useRights(), project.id);
  const options = useViewOptions(project.id);
  const { layout, query, peekId, change } = options;
  const live = useIssueView(query);
  const listing = useListing(project, canEdit, options, live);
  const total = Math.max(live.groups.total, live.expected?.total ?? 0);

  function closePeek(): void {
    change({ peek: undefined });
    if (peekId) listing.cursor.reveal(peekId);
  }

  const menu = useListingCommands(listing, options, closePeek);
  const otherLayout = layout === 'list' ? 'board' : 'list';
  useCommands([
    {
      label: `Show as a ${otherLayout}`,
      icon: otherLayout === 'list' ? List : SquareKanban,
      shortcuts: ['V'],
      run: () => change({ layout: otherLayout }),
    },
  ]);

  function content(): ReactElement {
    if (!live.isShowable) return <IssuesPending projectId={project.id} />;
    if (total === 0 && !listing.addingTo) return <NoIssues project={project} options={options} />;
    const Issues = layout === 'board' ? IssueBoard : IssueList;
    return (
      <ContextMenu items={<CommandItems sections={menu} />}>
        <div className="flex min-h-0 flex-1 flex-col">
          <div className="contents" {...menuGuards}>
            <Issues key={JSON.stringify(query)} listing={listing} />
          </div>
        </div>
      </ContextMenu>
    );
  }

  return (
    <div className="relative flex min-h-0 min-w-0 flex-1">
      <div className={clsx('flex min-w-0 flex-1 flex-col', peekId && 'max-lg:invisible')}>
        <ScreenHeader crumbs={[project.name, 'Issues']} count={live.isShowable ? total : undefined}>
          <PresenceAvatars entity={Project} row={project} />
          <SegmentedControl
            label="Layout"
            iconOnly
            options={LAYOUT_SEGMENTS}
            value={layout}
            onChange={(chosen) => change({ layout: chosen })}
          />
          {canEdit && (
            <Button variant="primary" size="sm" shortcut="C" onClick={openCreateIssue}>
              <Plus className="sm:hidden" />
              <span className="max-sm:sr-only">New issue</span>
            </Button>
          )}
        </ScreenHeader>
        <div className="relative flex shrink-0 items-start gap-2 border-b px-4 py-1.5">
          <FilterBar options={options} />
          <DisplayOptions options={options} />
        </div>
        {live.isShowable && <PartialNotice set={live.set} />}
        {content()}
      </div>
      {peekId && (
        <PeekPanel
          issueId={peekId}
          onFocus={() => listing.cursor.pointAt(peekId)}
          onClose={closePeek}
        />
      )}
      <FieldEditor announced={[query.group_by ?? [], Object.keys(query.filter)].flat()} />
    </div>
  );
}

/** Says so while the issues on screen are only some of the project's. */
function PartialNotice({ set }: Pick<LiveIssueView, 'set'>): ReactElement | null {
  const isOffline = useLink() === 'offline';
  if (set.status !== 'loading' && set.status !== 'error') return null;
  if (!isOffline && !set.error) {
    return (
      <div className="relative z-20">
        <ProgressBar
          label="Loading the other issues"
          value={set.progress}
          max={1}
          className="absolute inset-x-0 -top-px h-0.5!"
        />
      </div>
    );
  }
  const retry = (
    <Button size="sm" onClick={set.retry}>
      Try again
    </Button>
  );
  return (
    <Banner kind="warning" action={!isOffline && retry} className="m-2">
      Only some of this project’s issues are shown.{' '}
      {isOffline ? 'The rest will load once you are back online.' : set.error}
    </Banner>
  );
}
