import clsx from 'clsx';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import type { DragEvent, ReactElement } from 'react';

interface FileDropProps {
  label: string;
  hint?: string;
  /** As on a file input: '.csv,image/*'. Dropped files are held to it too. */
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
  className?: string;
}

function isAccepted(file: File, accept: string): boolean {
  return accept.split(',').some((entry) => {
    const rule = entry.trim().toLowerCase();
    if (rule.startsWith('.')) return file.name.toLowerCase().endsWith(rule);
    return rule.endsWith('/*') ? file.type.startsWith(rule.slice(0, -1)) : file.type === rule;
  });
}

/** An area that takes files by click, keyboard or drop, and says why it refuses any. */
export function FileDrop({
  label,
  hint,
  accept,
  multiple,
  disabled,
  onFiles,
  className,
}: FileDropProps): ReactElement {
  const [isOver, setOver] = useState(false);
  const [error, setError] = useState<string | null>(null);

  function take(list: FileList | null): void {
    const files = [...(list ?? [])];
    const refused = accept ? files.find((file) => !isAccepted(file, accept)) : undefined;
    if (refused) {
      setError(`“${refused.name}” is not an accepted kind of file (${accept}).`);
    } else if (!multiple && files.length > 1) {
      setError('Choose one file at a time.');
    } else if (files.length > 0) {
      setError(null);
      onFiles(files);
    }
  }

  function handleDrop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    setOver(false);
    if (!disabled) take(event.dataTransfer.files);
  }

  return (
    <div className={className}>
      <label
        onDragOver={(event) => {
          event.preventDefault();
          setOver(!disabled);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={handleDrop}
        className={clsx(
          'relative flex flex-col items-center gap-1 rounded-lg border border-dashed p-6 text-center outline-accent transition-colors has-focus-visible:outline-2',
          isOver ? 'border-accent bg-selection' : 'border-line-strong',
          disabled ? 'opacity-50' : 'cursor-pointer hover:bg-hover',
        )}
      >
        <Upload className="mb-1 text-second" />
        <span className="font-medium">{label}</span>
        {hint && <span className="text-sm text-third">{hint}</span>}
        <input
          type="file"
          accept={accept}
          multiple={multiple}
          disabled={disabled}
          className="sr-only"
          onChange={(event) => {
            take(event.target.files);
            // Otherwise choosing the same file again fires no change.
            event.target.value = '';
          }}
        />
      </label>
      {error && (
        <p role="alert" className="mt-1.5 text-sm wrap-anywhere text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
