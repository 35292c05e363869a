import type { Issue } from '@slipway/shared-types';
import { Link2, Pencil, Trash2 } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import type { Command } from '../../ui/commands';
import { MenuItem, MenuSeparator } from '../../ui/menu-items';
import { editField } from './properties/field-editor';
import { PROPERTIES, PROPERTY_NAMES } from './properties/properties';
import type { IssueActions } from './use-issue-actions';

export interface IssueCommand extends Command {
  isDangerous?: boolean;
}

interface Subject {
  issue: Issue;
  canEdit: boolean;
  actions: IssueActions;
  onDeleted?: () => void;
}

export function propertyCommands({ issue, canEdit }: Subject): IssueCommand[] {
  if (!canEdit) return [];
  const pickers = PROPERTY_NAMES.map((property) => {
    const { command, icon, shortcut } = PROPERTIES[property];
    const run = (): void => editField(issue.id, property);
    return { label: `${command}…`, icon, shortcuts: [shortcut], run };
  });
  const rename = (): void => editField(issue.id, 'name');
  return [...pickers, { label: 'Rename…', icon: Pencil, shortcuts: ['R', 'F2'], run: rename }];
}

export function wholeIssueCommands(subject: Subject): IssueCommand[] {
  const { issue, canEdit, actions, onDeleted } = subject;
  const copy = { label: 'Copy link', icon: Link2, run: () => void actions.copyLink(issue) };
  const remove = {
    label: 'Delete issue',
    icon: Trash2,
    shortcuts: ['Delete', 'Mod Backspace'],
    isDangerous: true,
    run: () => void (actions.remove(issue) && onDeleted?.()),
  };
  return canEdit ? [copy, remove] : [copy];
}

/** Commands as the items of a menu, with a line between sections. */
export function CommandItems({ sections }: { sections: IssueCommand[][] }): ReactElement[] {
  return sections
    .filter((commands) => commands.length > 0)
    .map((commands, index) => (
      <Fragment key={index}>
        {index > 0 && <MenuSeparator />}
        {commands.map(({ label, icon: Icon, shortcuts, isDangerous, run }) => (
          <MenuItem
            key={label}
            icon={Icon && <Icon />}
            shortcut={shortcuts?.[0]}
            danger={isDangerous}
            onSelect={run}
          >
            {label}
          </MenuItem>
        ))}
      </Fragment>
    ));
}
