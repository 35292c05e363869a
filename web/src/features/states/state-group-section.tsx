import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { NewNameForm } from './new-name-form';

interface StateGroupSectionProps {
  name: string;
  /** What a new state starts with. */
  color: string;
  canEdit: boolean;
  onAdd(fields: { name: string; color: string }): void;
  /** A `StateRow` for each of its states. */
  children: ReactElement[];
}

/** One group in the settings of issue states or project states. */
export function StateGroupSection({
  name,
  color,
  canEdit,
  onAdd,
  children,
}: StateGroupSectionProps): ReactElement {
  const [isAdding, setAdding] = useState(false);
  return (
    <div
      role="group"
      aria-label={name}
      className="overflow-hidden first:rounded-t-lg last:rounded-b-lg"
    >
      <div className="flex h-8 items-center justify-between bg-app ps-4 pe-2">
        <h3 className="text-sm font-semibold text-second">{name}</h3>
        {canEdit && (
          <IconButton label={`Add a state to ${name}`} onClick={() => setAdding(true)}>
            <Plus />
          </IconButton>
        )}
      </div>
      <ul>{children}</ul>
      {canEdit && isAdding ? (
        <NewNameForm
          noun="state"
          initialColor={color}
          onAdd={onAdd}
          onClose={() => setAdding(false)}
        />
      ) : (
        children.length === 0 && <p className="px-4 py-2.5 text-third">No states</p>
      )}
    </div>
  );
}
