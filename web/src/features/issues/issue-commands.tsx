import { fieldOfProperty, type Issue, type Shelf } from '@slipway/shared-types';
import {
  Archive,
  ArchiveRestore,
  Bell,
  BellOff,
  CopyPlus,
  FolderInput,
  GitBranch,
  Link2,
  Pencil,
  SquarePen,
  Trash2,
  UserRoundCheck,
  UserRoundX,
} from 'lucide-react';
import { type ReactElement } from 'react';
import { commandItems, type MenuCommand } from '../../ui/command-items';
import { countOf } from '../../ui/count-of';
import { iconOf } from '../issue-types/property-kinds';
import { openDuplicate } from './create/draft-requests';
import { editFieldOf } from './properties/field-editor';
import { PROPERTIES, PROPERTY_NAMES } from './properties/properties';
import type { IssueActions } from './use-issue-actions';

const MORE_PROPERTIES = 'More properties';

export interface IssueCommand extends MenuCommand {
  /** A word for it, if it has a button in the bar of a selection. */
  brief?: string;
  /** Whether it takes the issues out of the list that they are in. */
  takesAway?: boolean;
}

interface Subject {
  issue: Issue;
  canEdit: boolean;
  actions: IssueActions;
  onDeleted?: () => void;
}

interface Subjects extends Omit<Subject, 'issue'> {
  issues: readonly Issue[];
  /** Where the issues are. It decides the commands while there are none. */
  shelf: Shelf;
}

function present(commands: (IssueCommand | false)[]): IssueCommand[] {
  return commands.filter((command) => command !== false);
}

function allOf(issues: readonly Issue[], holds: (issue: Issue) => boolean): boolean {
  return issues.length > 0 && issues.every(holds);
}

function editCommands({ issues, shelf, canEdit, actions }: Subjects): IssueCommand[] {
  if (!canEdit || shelf === 'archive' || issues.some((issue) => issue.archived_at)) return [];
  const pickers = PROPERTY_NAMES.filter((name) => actions.haveField(issues, name)).map(
    (property) => {
      const { label, command, icon, shortcut } = PROPERTIES[property];
      const brief = ['start_date', 'module_ids', 'estimate_point', 'type_id'].includes(property)
        ? undefined
        : label;
      return {
        label: `${command}…`,
        brief,
        subMenu: brief ? undefined : MORE_PROPERTIES,
        icon,
        shortcuts: [shortcut],
        run: () => editFieldOf(issues, property),
      };
    },
  );
  const me = { assignee_ids: [actions.userId] };
  const isMine = allOf(issues, (issue) => issue.assignee_ids.includes(actions.userId));
  return present([
    ...pickers,
    ...actions.customProperties(issues).map(({ property, name }) => ({
      label: `Set ${name}…`,
      icon: iconOf(property),
      subMenu: MORE_PROPERTIES,
      run: () => editFieldOf(issues, fieldOfProperty(property)),
    })),
    {
      label: isMine ? 'Unassign me' : 'Assign to me',
      icon: isMine ? UserRoundX : UserRoundCheck,
      shortcuts: ['I'],
      run: () =>
        actions.editAll(
          issues,
          () => (isMine ? { remove: me } : { add: me }),
          `${isMine ? 'no longer ' : ''}assigned to you`,
        ),
    },
    issues.length < 2 && {
      label: 'Rename…',
      icon: Pencil,
      shortcuts: ['R', 'F2'],
      run: () => editFieldOf(issues, 'name'),
    },
  ]);
}

function wholeCommands({ issues, shelf, canEdit, actions, onDeleted }: Subjects): IssueCommand[] {
  const [first] = issues;
  const isSingle = issues.length < 2;
  const noun = shelf === 'drafts' ? 'draft' : 'issue';
  const them = isSingle ? noun : countOf(issues.length, noun);
  const remove: IssueCommand = {
    label: `Delete ${them}`,
    brief: 'Delete',
    icon: Trash2,
    shortcuts: ['Delete', 'Mod Backspace'],
    isDangerous: true,
    takesAway: true,
    run: () => void (actions.remove(issues) && onDeleted?.()),
  };
  if (shelf === 'drafts') {
    const publish = {
      label: 'Create issue',
      icon: SquarePen,
      run: () => first && actions.publish(first),
    };
    return present([canEdit && isSingle && publish, remove]);
  }

  const isArchived = first
    ? allOf(issues, (issue) => issue.archived_at !== null)
    : shelf === 'archive';
  const isSubscribed = allOf(issues, (issue) => issue.subscriber_ids.includes(actions.userId));
  const archiving = isArchived ? 'Restore' : 'Archive';
  return present([
    isSingle && {
      label: 'Copy link',
      icon: Link2,
      run: () => void (first && actions.copyLink(first)),
    },
    isSingle && {
      label: 'Copy branch name',
      icon: GitBranch,
      run: () => void (first && actions.copyBranchName(first)),
    },
    {
      label: isSubscribed ? 'Unsubscribe' : 'Subscribe',
      icon: isSubscribed ? BellOff : Bell,
      shortcuts: ['Shift S'],
      run: () => actions.subscribe(issues, !isSubscribed),
    },
    canEdit &&
      isSingle && {
        label: 'Duplicate…',
        icon: CopyPlus,
        run: () => first && openDuplicate(first),
      },
    canEdit &&
      !isArchived && {
        label: 'Move to project…',
        icon: FolderInput,
        shortcuts: ['Shift M'],
        run: () => editFieldOf(issues, 'project_id'),
      },
    canEdit && {
      label: `${archiving} ${them}`,
      brief: archiving,
      takesAway: true,
      icon: isArchived ? ArchiveRestore : Archive,
      shortcuts: ['E'],
      run: () => actions.archive(issues, !isArchived),
    },
    canEdit && remove,
  ]);
}

/** What can be done to any number of issues: to their properties, and to them as a whole. */
export function commandsOn(subjects: Subjects): Record<'properties' | 'whole', IssueCommand[]> {
  return { properties: editCommands(subjects), whole: wholeCommands(subjects) };
}

function alone({ issue, ...rest }: Subject): Subjects {
  return { ...rest, issues: [issue], shelf: issue.is_draft ? 'drafts' : 'issues' };
}

export function propertyCommands(subject: Subject): IssueCommand[] {
  return editCommands(alone(subject));
}

export function wholeIssueCommands(subject: Subject): IssueCommand[] {
  return wholeCommands(alone(subject));
}

/** Commands as the items of a menu, with a line between sections. */
export function CommandItems({ sections }: { sections: IssueCommand[][] }): ReactElement[] {
  return commandItems(sections.filter((commands) => commands.length > 0));
}
