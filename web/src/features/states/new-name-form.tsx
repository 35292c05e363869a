import { LIMITS } from '@slipway/shared-types';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { Button } from '../../ui/button';
import { ColorPicker } from '../../ui/color-picker';
import { errorMessage } from '../../ui/error-message';
import { Input } from '../../ui/input';

interface NewNameFormProps {
  noun: 'state' | 'label';
  initialColor: string;
  /** What it throws is shown under the name, which is kept. */
  onAdd: (fields: { name: string; color: string }) => void;
  onClose: () => void;
}

/** The row in which a new state or label gets its name and colour. */
export function NewNameForm({
  noun,
  initialColor,
  onAdd,
  onClose,
}: NewNameFormProps): ReactElement {
  const [name, setName] = useState('');
  const [color, setColor] = useState(initialColor);
  const [error, setError] = useState<string>();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    try {
      onAdd({ name: name.trim(), color });
      onClose();
    } catch (caught) {
      setError(errorMessage(caught));
    }
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-1.5 p-2">
      <div className="flex items-center gap-2">
        <ColorPicker label={`Colour of the new ${noun}`} value={color} onChange={setColor} />
        <Input
          autoFocus
          aria-label={`Name of the new ${noun}`}
          aria-invalid={error !== undefined}
          placeholder="Name"
          maxLength={LIMITS.name}
          value={name}
          onChange={(event) => {
            setName(event.target.value);
            setError(undefined);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Escape') return;
            event.preventDefault();
            onClose();
          }}
        />
        <Button variant="ghost" onClick={onClose}>
          Cancel
        </Button>
        <Button type="submit" variant="primary" disabled={!name.trim()}>
          Add
        </Button>
      </div>
      {error && (
        <p role="alert" className="ps-10 text-sm wrap-anywhere text-danger">
          {error}
        </p>
      )}
    </form>
  );
}
