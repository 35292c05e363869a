import type { GroupEdit, Typing } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Button } from '../../ui/button';
import { Popover } from '../../ui/popover';
import { iconOf } from './property-kinds';
import { usePropertiesOf } from './use-properties';
import { ValuePanel } from './value-panel';
import { valueText } from './value-text';

interface CustomButtonsProps {
  projectId: string;
  values: Typing;
  onEdit: (edit: GroupEdit) => void;
  className: string;
}

/** A button for each custom property of an issue that is being written. */
export function CustomButtons({
  projectId,
  values,
  onEdit,
  className,
}: CustomButtonsProps): ReactElement[] {
  const { replica } = useSession().client;
  return usePropertiesOf(projectId, values.type_id).map((property) => {
    const { id, display_name: name, description, is_required } = property;
    const list = values.property_values[id] ?? [];
    const text = valueText(replica, property, list);
    const Icon = iconOf(property);
    const trigger = (
      <Button
        size="sm"
        aria-label={`${name}: ${text || (is_required ? 'Required' : 'None')}`}
        title={description || undefined}
        className={className}
      >
        <Icon className="text-third" />
        <bdi className="max-w-40 truncate text-third">{name}</bdi>
        {text ? (
          <bdi className="max-w-48 truncate">{text}</bdi>
        ) : (
          is_required && <span className="text-danger">*</span>
        )}
      </Button>
    );
    return (
      <Popover key={id} label={name} trigger={trigger} className="w-64">
        {(close) => (
          <ValuePanel property={property} lists={[list]} onEdit={onEdit} onDone={close} />
        )}
      </Popover>
    );
  });
}
