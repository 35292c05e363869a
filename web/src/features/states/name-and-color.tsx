import { LIMITS } from '@slipway/shared-types';
import type { ReactElement, ReactNode } from 'react';
import { ColorPicker } from '../../ui/color-picker';
import { EditableText } from '../../ui/editable-text';
import { IconButton } from '../../ui/icon-button';

interface NameAndColorProps {
  row: { id: string; name: string; color: string };
  icon: ReactNode;
  canEdit: boolean;
  /** What it throws is shown under the name. */
  onRename: (name: string) => void;
  onRecolor: (color: string) => void;
}

/** A state's or label's icon and name, both edited in place. */
export function NameAndColor({
  row,
  icon,
  canEdit,
  onRename,
  onRecolor,
}: NameAndColorProps): ReactElement {
  if (!canEdit) {
    return (
      <>
        <span className="flex size-6.5 shrink-0 items-center justify-center">{icon}</span>
        <span className="min-w-0 flex-1 truncate font-medium">{row.name}</span>
      </>
    );
  }
  const colorLabel = `Colour of ${row.name}`;
  return (
    <>
      <ColorPicker
        label={colorLabel}
        value={row.color}
        onChange={onRecolor}
        trigger={<IconButton label={colorLabel}>{icon}</IconButton>}
      />
      <EditableText
        required
        recordId={row.id}
        label={`Name of ${row.name}`}
        value={row.name}
        maxLength={LIMITS.name}
        onSave={onRename}
        className="text-left font-medium hover:ring-1"
      />
    </>
  );
}
