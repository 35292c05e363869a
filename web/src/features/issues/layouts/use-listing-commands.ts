import type { Issue } from '@slipway/shared-types';
import { ListChecks, Maximize2, PanelRight, SquareCheck, X } from 'lucide-react';
import { useCommands, type Command } from '../../../ui/commands';
import { toast } from '../../../ui/toast';
import { commandsOn, type IssueCommand } from '../issue-commands';
import type { Listing } from './listing';
import { placeAlong, type Place } from './places';

export interface ListingCommands {
  /** The sections of the context menu. */
  menu: IssueCommand[][];
  /** What can be done to the selection. */
  bulk: IssueCommand[][];
}

function askForAnIssue(): void {
  toast({ kind: 'info', key: 'no-cursor', message: 'Choose an issue first, with J or a click' });
}

/** The commands that are about the cursor's issue even while others are selected. */
function cursorCommands({
  cursor,
  selection,
  sections,
  peekId,
  context,
  query,
  peek,
  closePeek,
}: Listing): IssueCommand[] {
  const { issue, place } = cursor;
  const isDraft = query.shelf === 'drafts';
  const isPeeked = issue !== undefined && issue.id === peekId;
  const preview = {
    label: isPeeked ? 'Close preview' : 'Preview issue',
    icon: PanelRight,
    shortcuts: ['Space'],
    run: () => (isPeeked ? closePeek() : issue && peek(issue)),
  };
  return [
    {
      label: isDraft ? 'Edit draft' : 'Open issue',
      icon: Maximize2,
      shortcuts: ['Enter'],
      run: () => issue && context.actions.open(issue),
    },
    ...(isDraft ? [] : [preview]),
    {
      label: issue && selection.ids.has(issue.id) ? 'Deselect' : 'Select',
      icon: SquareCheck,
      shortcuts: ['X'],
      run: () => issue && place && selection.toggle(issue.id, sections[place.section]?.key),
    },
  ];
}

/** Leaves the cursor on the nearest issue that stays, so that the next key has one to act on. */
function movingOn(command: IssueCommand, listing: Listing, going: readonly Issue[]): IssueCommand {
  const { cursor, sections, peekId } = listing;
  function run(): void {
    const ids = new Set(going.map(({ id }) => id));
    const issueAt = (place: Place): Issue | undefined =>
      sections[place.section]?.issues[place.index];
    const [next] = ([1, -1] as const).flatMap((step) => {
      let place = cursor.place;
      while (place && ids.has(issueAt(place)?.id ?? '')) place = placeAlong(sections, place, step);
      return place ?? [];
    });
    const staying = next && issueAt(next);
    command.run();
    if (staying) cursor.reveal(staying.id, sections[next.section]?.key);
  }
  return command.takesAway && !peekId ? { ...command, run } : command;
}

/** Binds the keys that every layout shares. They act on the selection, or else at the cursor. */
export function useListingCommands(listing: Listing, moves: Command[]): ListingCommands {
  const { cursor, selection, peekId, context, query, closePeek } = listing;
  const isSelecting = selection.issues.length > 0;
  const issues = isSelecting ? selection.issues : cursor.issue ? [cursor.issue] : [];
  const canEdit =
    issues.length > 0
      ? issues.every((issue) => context.canEditIn(issue.project_id))
      : query.project_ids.some(context.canEditIn);
  const onDeleted = issues.some(({ id }) => id === peekId) ? closePeek : undefined;
  const { properties, whole } = commandsOn({
    issues,
    shelf: query.shelf,
    canEdit,
    actions: context.actions,
    onDeleted,
  });

  // With nothing to act on, a key stays bound, so that the sheet of shortcuts still lists it.
  const waiting = (commands: IssueCommand[]): IssueCommand[] =>
    commands.map((command) => ({ ...command, isHidden: true, run: askForAnIssue }));
  const canMove = canEdit && issues.length < 2 && query.shelf !== 'archive';
  const atCursor = [cursorCommands(listing), canMove ? moves : []] as const;
  const [opening = [], moving = []] = cursor.issue ? atCursor : atCursor.map(waiting);
  const bulk =
    issues.length > 0
      ? [properties, whole.map((command) => movingOn(command, listing, issues))]
      : [properties, whole].map(waiting);
  const arranging = moving.map((command) => ({ ...command, subMenu: 'Arrange' }));
  const menu = [[...opening, ...arranging], ...bulk];

  const general: Command[] = [
    {
      label: 'Select all issues',
      icon: ListChecks,
      shortcuts: ['Mod A'],
      run: selection.selectAll,
    },
  ];
  if (isSelecting)
    general.push({
      label: 'Clear the selection',
      icon: X,
      shortcuts: ['Escape'],
      run: selection.clear,
    });
  if (peekId)
    general.push({
      label: 'Close the preview',
      shortcuts: ['Escape'],
      isHidden: true,
      run: closePeek,
    });
  useCommands([...menu.flat(), ...general]);
  return { menu, bulk };
}
