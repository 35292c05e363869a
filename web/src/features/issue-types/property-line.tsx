import {
  callOf,
  deleteProperty,
  Issue,
  IssueType,
  kindOf,
  updateProperty,
  valuePath,
  type IssueProperty,
} from '@slipway/shared-types';
import { ArrowDown, ArrowUp, Ellipsis, Eye, EyeOff, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useIssueSets } from '../../data/use-issue-sets';
import { usePerform } from '../../data/use-perform';
import { useRow, useRows } from '../../data/use-rows';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { PropertyDialog } from './property-dialog';
import { PROPERTY_KINDS } from './property-kinds';

interface PropertyLineProps {
  property: IssueProperty;
  /** The type's properties in order, with this one. */
  siblings: readonly IssueProperty[];
}

function DeletePropertyDialog({
  property,
  onClose,
}: {
  property: IssueProperty;
  onClose(): void;
}): ReactElement {
  const { id, project_id, display_name: name } = property;
  const { submit } = usePerform();
  const isCounted = useIssueSets([project_id]).status === 'ready';
  const holders = useRows(Issue, { project_id, [valuePath(id)]: { not: null } });
  const lost = isCounted
    ? `Its values on ${countOf(holders.length, 'issue')}`
    : 'All of its values';
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={`Delete the property “${name}”?`}
      consequence={`${lost} go with it, for good. To keep them, make it inactive instead.`}
      confirmLabel="Delete property"
      onConfirm={() =>
        submit(callOf(deleteProperty, { id, drop_values: true }), { label: `“${name}” deleted` })
      }
    />
  );
}

export function PropertyLine({ property, siblings }: PropertyLineProps): ReactElement {
  const { id, display_name: name, is_active, is_required, is_multi } = property;
  const { perform } = usePerform();
  const type = useRow(IssueType, property.issue_type);
  const [open, setOpen] = useState<'edit' | 'delete'>();
  const close = (): void => setOpen(undefined);
  const { label, icon: Icon } = PROPERTY_KINDS[kindOf(property)];
  const facts = [label, is_multi && 'several', is_required && 'required', !is_active && 'inactive'];
  const at = siblings.indexOf(property);

  function swapWith(other: IssueProperty | undefined): void {
    if (!other) return;
    const calls = [
      callOf(updateProperty, { id, patch: { sort_order: other.sort_order } }),
      callOf(updateProperty, { id: other.id, patch: { sort_order: property.sort_order } }),
    ];
    perform(calls, { label: `“${name}” moved` });
  }
  function switchOver(): void {
    const call = callOf(updateProperty, { id, patch: { is_active: !is_active } });
    perform(call, { label: `“${name}” made ${is_active ? 'inactive' : 'active'}` });
  }

  const more = (
    <IconButton label={`Actions for ${name}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <li className="flex h-row items-center gap-2 ps-10 pe-2 hover:bg-hover">
      <button
        type="button"
        onClick={() => setOpen('edit')}
        className="flex h-full min-w-0 flex-1 items-center gap-2 text-start"
      >
        <Icon className="text-second" />
        <bdi className="truncate">{name}</bdi>{' '}
        <span className="truncate text-sm text-second">{facts.filter(Boolean).join(' · ')}</span>
      </button>
      <Menu trigger={more} align="end">
        <MenuItem icon={<Pencil />} onSelect={() => setOpen('edit')}>
          Edit
        </MenuItem>
        <MenuItem
          icon={<ArrowUp />}
          disabled={at === 0}
          onSelect={() => swapWith(siblings[at - 1])}
        >
          Move up
        </MenuItem>
        <MenuItem
          icon={<ArrowDown />}
          disabled={!siblings[at + 1]}
          onSelect={() => swapWith(siblings[at + 1])}
        >
          Move down
        </MenuItem>
        <MenuItem icon={is_active ? <EyeOff /> : <Eye />} onSelect={switchOver}>
          {is_active ? 'Make inactive' : 'Make active'}
        </MenuItem>
        <MenuItem danger icon={<Trash2 />} onSelect={() => setOpen('delete')}>
          Delete
        </MenuItem>
      </Menu>
      {open === 'edit' && type && (
        <PropertyDialog type={type} property={property} onClose={close} />
      )}
      {open === 'delete' && <DeletePropertyDialog property={property} onClose={close} />}
    </li>
  );
}
