import { useRef, useState, type ReactElement } from 'react';
import { Button } from './button';
import { errorMessage } from './error-message';
import { toast } from './toast';

interface PictureButtonsProps {
  noun: string;
  isSet: boolean;
  /** Without a file, the picture is to be removed. */
  onChange(file?: File): Promise<unknown>;
}

export function PictureButtons({ noun, isSet, onChange }: PictureButtonsProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  async function change(file?: File): Promise<void> {
    setBusy(true);
    await onChange(file).catch((error: unknown) =>
      toast({ kind: 'error', message: `The ${noun} was not changed`, detail: errorMessage(error) }),
    );
    setBusy(false);
  }
  return (
    <>
      <span hidden>
        <input
          ref={input}
          type="file"
          accept="image/png,image/jpeg,image/gif,image/webp"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) void change(file);
            target.value = '';
          }}
        />
      </span>
      <Button busy={isBusy} onClick={() => input.current?.click()}>
        Upload {noun}
      </Button>
      {isSet && (
        <Button variant="ghost" aria-label={`Remove ${noun}`} onClick={() => change()}>
          Remove
        </Button>
      )}
    </>
  );
}
