import {
  callOf,
  createFolder,
  LIMITS,
  newId,
  updateFavorite,
  type Favorite,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Dialog } from '../../ui/dialog';
import { FormFooter } from '../../ui/form-dialog';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';

/** Renames a folder, or without one makes a new one. */
export function FolderDialog({
  folder,
  onClose,
}: {
  folder?: Favorite;
  onClose(): void;
}): ReactElement {
  const { submit } = usePerform();
  const [name, setName] = useState(folder?.name ?? '');
  const form = useForm(['name'], () => {
    if (folder)
      submit(callOf(updateFavorite, { id: folder.id, patch: { name } }), {
        label: 'Folder renamed',
      });
    else submit(callOf(createFolder, { id: newId(), name }), { label: 'Folder created' });
    onClose();
  });
  return (
    <Dialog open size="sm" title={folder ? 'Rename folder' : 'New folder'} onOpenChange={onClose}>
      <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
        <Field label="Name" error={form.errors.name}>
          <Input
            value={name}
            maxLength={LIMITS.name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <FormFooter form={form} action={folder ? 'Rename' : 'Create folder'} onClose={onClose} />
      </form>
    </Dialog>
  );
}
