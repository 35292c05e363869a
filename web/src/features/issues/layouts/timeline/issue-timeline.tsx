import { ALL, entityOn, type Issue } from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../../../data/session-context';
import { Button } from '../../../../ui/button';
import { useCommands } from '../../../../ui/commands';
import { adjust, lengthText, type DateRange } from '../../../../ui/timeline/date-range';
import { ROW_HEIGHT } from '../../../../ui/timeline/geometry';
import { Timeline } from '../../../../ui/timeline/timeline';
import type { TimelineRow } from '../../../../ui/timeline/timeline-row';
import type { BarChange } from '../../../../ui/timeline/use-bar-drag';
import { QuickAdd } from '../../create/quick-add';
import { isOverdue } from '../../properties/use-property-facts';
import { itemAttributes, itemProps } from '../issue-item';
import type { Listing } from '../listing';
import { evenRows } from '../row-stack';
import { useSectionDrop } from '../use-section-drop';
import { useSteps } from '../use-steps';
import { isOpen, nudgeCommands, planDates, rangeOf, setDates } from './issue-dates';
import { useIssueDependencies } from './use-issue-dependencies';
import { IssueLabel } from './issue-label';

interface IssueBar extends TimelineRow {
  issue: Issue;
}

export function IssueTimeline({ listing }: { listing: Listing }): ReactElement {
  const { context, cursor, selection, options, query } = listing;
  const { replica } = useSession().client;
  const section = listing.sectionOf(ALL);
  const { setArea, gap } = useSectionDrop(listing, section, evenRows(ROW_HEIGHT));
  const [addedId, setAddedId] = useState<string>();
  const dependencies = useIssueDependencies(listing, section.issues);
  useSteps(listing);
  // A single issue has these in its menu.
  useCommands(selection.issues.length > 1 ? nudgeCommands(listing) : []);

  function rowAt(index: number): IssueBar | undefined {
    const issue = section.issues[index];
    if (!issue) return undefined;
    const openTone = isOverdue(issue, context) ? 'late' : undefined;
    return {
      ...rangeOf(issue),
      issue,
      id: issue.id,
      name: context.actions.nameOf(issue),
      isEditable: context.canEdit(issue),
      isSelected: selection.ids.has(issue.id),
      tone: isOpen(issue, context) ? openTone : 'done',
    };
  }
  const only = (id: string): Issue[] => [replica.get(entityOn(query.shelf), id) ?? []].flat();
  const heldBy = (change: BarChange): readonly Issue[] =>
    change.takesSelection ? selection.issues : only(change.id);
  function followersOf(change: BarChange): Map<string, DateRange> {
    const { shifted } = planDates(listing, heldBy(change), (range) => adjust(range, change));
    return new Map([...shifted].map(([id, dates]) => [id, rangeOf(dates)]));
  }
  const added = listing.addingTo && addedId ? cursor.placeOf(addedId) : undefined;

  return (
    <div ref={setArea} className="flex min-h-0 flex-1 flex-col">
      <Timeline
        label={query.shelf === 'drafts' ? 'Drafts' : 'Issues'}
        count={section.issues.length}
        rowAt={rowAt}
        today={context.today}
        zoom={options.display.zoom}
        onZoom={(zoom) => options.setDisplay({ zoom })}
        onChange={(change) => setDates(listing, heldBy(change), (range) => adjust(range, change))}
        followersOf={followersOf}
        linking={query.shelf === 'drafts' ? undefined : dependencies}
        onSchedule={(id, range) => setDates(listing, only(id), () => range)}
        revealed={(cursor.isRevealing ? cursor.place : added)?.index}
        rowAttributes={({ issue }) => ({
          ...itemAttributes(itemProps(listing, issue, ALL), ''),
          draggable: undefined,
        })}
        renderLabel={(row) => (
          <IssueLabel
            {...itemProps(listing, row.issue, ALL)}
            length={lengthText(row)}
            isLate={row.tone === 'late'}
            problems={dependencies.problemsOf(row.issue)}
          />
        )}
        renderBar={({ issue }) => <bdi aria-hidden>{issue.name}</bdi>}
        renderOverlay={({ frame }) => (
          <div data-issue-rows>
            {gap !== undefined && (
              <div
                className="absolute right-0 z-20 h-0.5 bg-accent"
                style={{ left: -frame.side, top: Math.max(0, gap * ROW_HEIGHT - 1) }}
              />
            )}
          </div>
        )}
        actions={listing.canAdd && <AddIssue listing={listing} onAdded={setAddedId} />}
      />
    </div>
  );
}

interface AddIssueProps {
  listing: Listing;
  onAdded(issueId: string | undefined): void;
}

function AddIssue({ listing, onAdded }: AddIssueProps): ReactElement {
  if (listing.addingTo)
    return (
      <QuickAdd
        listing={listing}
        groupKey={ALL}
        onAdded={onAdded}
        className="h-full w-82 shrink!"
      />
    );
  function open(): void {
    onAdded(undefined);
    listing.setAddingTo(ALL);
  }
  return (
    <Button variant="ghost" size="sm" icon={<Plus />} className="-ms-2" onClick={open}>
      <span className="max-sm:sr-only">Add issue</span>
    </Button>
  );
}
