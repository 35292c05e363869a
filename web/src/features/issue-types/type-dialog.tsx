import {
  callOf,
  createIssueType,
  LIMITS,
  newId,
  updateIssueType,
  type IssueType,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { FormDialog } from '../../ui/form-dialog';
import { IconButton } from '../../ui/icon-button';
import { TextField } from '../../ui/text-field';
import { IconPicker } from '../projects/icon-picker';
import { TypeIcon } from './type-icon';

interface TypeDialogProps {
  projectId: string;
  /** Without one, a type is added. */
  type?: IssueType;
  onClose: () => void;
}

export function TypeDialog({ projectId, type, onClose }: TypeDialogProps): ReactElement {
  const { submit } = usePerform();
  const [name, setName] = useState(type?.name ?? '');
  const [description, setDescription] = useState(type?.description ?? '');
  const [logo_props, setLogo] = useState(type?.logo_props ?? null);

  const form = useForm(['name', 'description'], () => {
    const patch = { name, description, logo_props };
    const call = type
      ? callOf(updateIssueType, { id: type.id, patch })
      : callOf(createIssueType, { id: newId(), project_id: projectId, ...patch });
    submit(call, { label: `Type “${name}” saved` });
    onClose();
  });

  const icon = (
    <IconButton label="Choose an icon" variant="secondary" className="mt-6 size-8!">
      <TypeIcon type={{ logo_props, name }} />
    </IconButton>
  );
  return (
    <FormDialog
      size="sm"
      title={type ? 'Edit type' : 'New type'}
      action={type ? 'Save' : 'Add type'}
      {...{ form, onClose }}
    >
      <div className="flex items-start gap-2 *:first:flex-1">
        <TextField
          label="Name"
          maxLength={LIMITS.name}
          error={form.errors.name}
          value={name}
          onChange={setName}
        />
        <IconPicker trigger={icon} value={logo_props} onChange={setLogo} />
      </div>
      <TextField
        label="Description (optional)"
        error={form.errors.description}
        value={description}
        onChange={setDescription}
      />
    </FormDialog>
  );
}
