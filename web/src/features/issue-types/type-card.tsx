import {
  bySortOrder,
  callOf,
  deleteIssueType,
  IssueProperty,
  updateIssueType,
  type IssueType,
} from '@slipway/shared-types';
import { Ellipsis, Eye, EyeOff, Pencil, Plus, Star, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { PropertyDialog } from './property-dialog';
import { PropertyLine } from './property-line';
import { TypeDialog } from './type-dialog';
import { TypeIcon } from './type-icon';

export function TypeCard({ type }: { type: IssueType }): ReactElement {
  const { id, project_id, name, description, is_active, is_default } = type;
  const { perform, submit } = usePerform();
  const properties = useRows(IssueProperty, { issue_type: id }).toSorted(bySortOrder);
  const [open, setOpen] = useState<'edit' | 'delete' | 'property'>();
  const close = (): void => setOpen(undefined);

  function change(patch: Partial<IssueType>, outcome: string): void {
    perform(callOf(updateIssueType, { id, patch }), { label: `“${name}” ${outcome}` });
  }

  const more = (
    <IconButton label={`Actions for ${name}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <section aria-label={name} className="pb-2">
      <div className="flex min-h-11 items-center gap-2 ps-4 pe-2">
        <TypeIcon type={type} />
        <h3 className="truncate font-medium">{name}</h3>
        {is_default && <Chip>Default</Chip>}
        {!is_active && <Chip>Inactive</Chip>}
        <bdi className="min-w-0 flex-1 basis-0 truncate text-start text-third">{description}</bdi>
        <Menu trigger={more} align="end">
          <MenuItem icon={<Pencil />} onSelect={() => setOpen('edit')}>
            Edit
          </MenuItem>
          {!is_default && (
            <>
              <MenuItem
                icon={<Star />}
                onSelect={() => change({ is_default: true, is_active: true }, 'made the default')}
              >
                Make default
              </MenuItem>
              <MenuItem
                icon={is_active ? <EyeOff /> : <Eye />}
                onSelect={() =>
                  change({ is_active: !is_active }, is_active ? 'made inactive' : 'made active')
                }
              >
                {is_active ? 'Make inactive' : 'Make active'}
              </MenuItem>
              <MenuItem danger icon={<Trash2 />} onSelect={() => setOpen('delete')}>
                Delete
              </MenuItem>
            </>
          )}
        </Menu>
      </div>
      <ul aria-label={`Properties of ${name}`} className="empty:hidden">
        {properties.map((property) => (
          <PropertyLine key={property.id} property={property} siblings={properties} />
        ))}
      </ul>
      <Button
        variant="ghost"
        size="sm"
        icon={<Plus />}
        className="ms-8"
        onClick={() => setOpen('property')}
      >
        Add a property
      </Button>
      {open === 'edit' && <TypeDialog projectId={project_id} type={type} onClose={close} />}
      {open === 'property' && <PropertyDialog type={type} onClose={close} />}
      <ConfirmDialog
        open={open === 'delete'}
        onOpenChange={close}
        title={`Delete the type “${name}”?`}
        consequence="It goes for good, with its properties. Only a type that no issue has can be deleted."
        confirmLabel="Delete type"
        onConfirm={() => submit(callOf(deleteIssueType, { id }), { label: `“${name}” deleted` })}
      />
    </section>
  );
}
