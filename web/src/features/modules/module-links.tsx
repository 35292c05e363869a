import {
  callOf,
  compareByAge,
  createModuleLink,
  deleteModuleLink,
  ModuleLink,
  updateModuleLink,
  type Module,
} from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { IconButton } from '../../ui/icon-button';
import { LinkDialog, type LinkCalls } from '../issue-widgets/link-dialog';
import { LinkList } from '../issue-widgets/link-section';

export function ModuleLinks({
  module,
  canEdit,
}: {
  module: Module;
  canEdit: boolean;
}): ReactElement {
  const links = useRows(ModuleLink, { module_id: module.id }).toSorted(compareByAge);
  const [isAdding, setAdding] = useState(false);
  const calls: LinkCalls = {
    create: (link) => callOf(createModuleLink, { ...link, module_id: module.id }),
    update: (id, patch) => callOf(updateModuleLink, { id, patch }),
    remove: (id) => callOf(deleteModuleLink, { id }),
  };
  const add = (): void => setAdding(true);
  const action = canEdit && (
    <IconButton label="Add link" onClick={add}>
      <Plus />
    </IconButton>
  );
  return (
    <>
      <LinkList {...{ links, calls, canEdit, action }} />
      {canEdit && links.length === 0 && (
        <Button
          size="sm"
          variant="ghost"
          icon={<Plus />}
          className="-ms-2 self-start"
          onClick={add}
        >
          Add link
        </Button>
      )}
      {isAdding && <LinkDialog calls={calls} onClose={() => setAdding(false)} />}
    </>
  );
}
