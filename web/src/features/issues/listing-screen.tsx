import {
  isEmptyFilter,
  isSameValue,
  LAYOUT_NAMES,
  tidyFilter,
  type Layout,
} from '@slipway/shared-types';
import clsx from 'clsx';
import { ListFilter, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIssueView } from '../../data/use-issue-view';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { deferred, useLoadDeferred } from '../../ui/deferred';
import { EmptyState } from '../../ui/empty-state';
import { SegmentedControl } from '../../ui/segmented-control';
import { ScreenHeader } from '../workspaces/screen-header';
import { openCreateIssue } from './create-issue';
import { usePresetsFrom } from './create/listing-on-screen';
import { IssueArea } from './layouts/issue-area';
import { layoutOf, OFFERED_LAYOUTS } from './layouts/layout-table';
import { useListing } from './layouts/use-listing';
import { useListingCommands } from './layouts/use-listing-commands';
import { ListingPending, PartialNotice } from './loading-notices';
import { FieldEditor } from './properties/field-editor';
import type { Scope } from './scopes/scope';
import { DisplayOptions } from './toolbar/display-options';
import { FilterBar } from './filters/filter-bar';
import { useViewOptions, type ViewOptions } from './use-view-options';

const BulkBar = deferred(async () => (await import('./layouts/bulk-bar')).BulkBar);
const PeekPanel = deferred(async () => (await import('./detail/peek-panel')).PeekPanel);

/** The one screen behind every list of issues. */
export function ListingScreen({ scope }: { scope: Scope }): ReactElement {
  return <ScopedListing key={JSON.stringify(scope.place)} scope={scope} />;
}

function ScopedListing({ scope }: { scope: Scope }): ReactElement {
  const options = useViewOptions(scope, OFFERED_LAYOUTS);
  const { display, query, peekId } = options;
  const live = useIssueView(query);
  usePresetsFrom(query);
  useLoadDeferred(live.isShowable);
  const listing = useListing(options, live);
  const { component: Issues, moves, showsWhenEmpty } = layoutOf(display.layout);
  const { menu, bulk } = useListingCommands(listing, moves?.(listing) ?? []);
  const total = Math.max(live.groups.total, live.expected?.total ?? 0);
  const canCreate =
    !scope.isClosed &&
    scope.shelf !== 'archive' &&
    scope.project_ids.some(listing.context.canEditIn);

  function content(): ReactElement {
    if (!live.isShowable) return <ListingPending set={live.set} />;
    if (total === 0 && !listing.addingTo && !showsWhenEmpty) return <Nothing options={options} />;
    return (
      <IssueArea listing={listing} menu={menu}>
        <Issues listing={listing} />
      </IssueArea>
    );
  }

  return (
    <div className="relative flex min-h-0 min-w-0 flex-1">
      <div className={clsx('flex min-w-0 flex-1 flex-col', peekId && 'max-lg:invisible')}>
        <ScreenHeader crumbs={scope.crumbs} count={live.isShowable ? total : undefined}>
          {scope.headerExtras?.(options)}
          <LayoutSwitch options={options} />
          {canCreate && (
            <Button variant="primary" size="sm" shortcut="C" onClick={openCreateIssue}>
              <Plus className="sm:hidden" />
              <span className="max-sm:sr-only">New issue</span>
            </Button>
          )}
        </ScreenHeader>
        {scope.tabs && (
          <nav
            aria-label="Lists"
            className="flex shrink-0 gap-1 overflow-x-auto border-b px-4 py-1.5"
          >
            {scope.tabs}
          </nav>
        )}
        <div className="relative flex shrink-0 items-start gap-2 border-b px-4 py-1.5">
          <FilterBar options={options} />
          {scope.toolbarExtras?.(options)}
          <DisplayOptions options={options} />
        </div>
        {scope.notice?.(options)}
        {live.isShowable && <PartialNotice set={live.set} />}
        <BulkBar selection={listing.selection} commands={bulk} />
        {content()}
      </div>
      {!peekId && scope.aside?.(options)}
      {peekId && (
        <PeekPanel
          issueId={peekId}
          onFocus={() => listing.cursor.pointAt(peekId)}
          onClose={listing.closePeek}
        />
      )}
      <FieldEditor query={query} />
    </div>
  );
}

function LayoutSwitch({
  options: { display, setDisplay },
}: {
  options: ViewOptions;
}): ReactElement {
  const show = (layout: Layout): void => setDisplay({ layout });
  const at = OFFERED_LAYOUTS.indexOf(display.layout);
  const others = [...OFFERED_LAYOUTS.slice(at + 1), ...OFFERED_LAYOUTS.slice(0, at)];
  useCommands(
    others.map((layout, index) => ({
      label: `Show as a ${LAYOUT_NAMES[layout].toLowerCase()}`,
      icon: layoutOf(layout).icon,
      shortcuts: index === 0 ? ['V'] : [],
      run: () => show(layout),
    })),
  );
  const segments = OFFERED_LAYOUTS.map((value) => {
    const Icon = layoutOf(value).icon;
    return { value, label: LAYOUT_NAMES[value], icon: <Icon /> };
  });
  return (
    <SegmentedControl
      label="Layout"
      iconOnly
      options={segments}
      value={display.layout}
      onChange={show}
    />
  );
}

function Nothing({ options }: { options: ViewOptions }): ReactElement {
  const { scope, filter, display, setFilter, setDisplay } = options;
  const usual = scope.base?.filter ?? {};
  const isFiltered = !isEmptyFilter(filter) && !isSameValue(tidyFilter(filter), tidyFilter(usual));
  if (!isFiltered && !display.type && display.sub_issue) return <>{scope.empty}</>;
  const widen = (): void =>
    isFiltered ? setFilter(usual) : setDisplay({ type: null, sub_issue: true });
  return (
    <EmptyState
      icon={<ListFilter />}
      title={isFiltered ? 'No issues match these filters' : 'No issues match the display options'}
      action={<Button onClick={widen}>{isFiltered ? 'Clear filters' : 'Show all issues'}</Button>}
    />
  );
}
