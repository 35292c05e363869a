import clsx from 'clsx';
import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { KeyboardEvent, ReactElement, Ref } from 'react';
import { TextDraft } from './text-draft';
import type { DraftSource } from './text-draft';
import { Textarea } from './textarea';

interface EditableTextProps extends DraftSource {
  /** Whose text this is. When it changes, an unsaved edit goes to the previous record's `onSave`. */
  recordId: string;
  label: string;
  placeholder?: string;
  maxLength?: number;
  readOnly?: boolean;
  autoFocus?: boolean;
  /** Called after Enter has saved, to move on to the next field. */
  onEnter?: () => void;
  /** Type styles, such as 'text-title font-semibold'. */
  className?: string;
  ref?: Ref<HTMLTextAreaElement>;
}

/**
 * A title edited in place: one line that wraps. It saves after a 2 s pause and on Enter, blur,
 * unmount and leaving the page; Esc drops what is unsaved.
 */
export function EditableText({ recordId, ...props }: EditableTextProps): ReactElement {
  return <RecordText key={recordId} {...props} />;
}

function RecordText({
  value,
  onSave,
  required,
  label,
  onEnter,
  className,
  ...textarea
}: Omit<EditableTextProps, 'recordId'>): ReactElement {
  const [draft] = useState(() => new TextDraft({ value, onSave, required }));
  const { text, isUnsaved, error } = useSyncExternalStore(draft.subscribe, draft.getState);

  useLayoutEffect(
    () => draft.follow({ value, onSave, required }),
    [draft, value, onSave, required],
  );

  useEffect(() => {
    const save = (): void => void draft.save();
    window.addEventListener('pagehide', save);
    return () => {
      window.removeEventListener('pagehide', save);
      save();
    };
  }, [draft]);

  function handleKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') {
      draft.revert();
      event.currentTarget.blur();
      return;
    }
    void draft.save();
    if (draft.isMissing()) return;
    event.currentTarget.blur();
    onEnter?.();
  }

  return (
    <div className="w-full min-w-0">
      <Textarea
        {...textarea}
        bare
        rows={1}
        aria-label={label}
        aria-required={required}
        aria-invalid={error !== null}
        data-keeps-escape={isUnsaved || undefined}
        value={text}
        onChange={(event) =>
          draft.edit(event.target.value, (event.nativeEvent as InputEvent).isComposing)
        }
        onCompositionEnd={(event) => draft.edit(event.currentTarget.value)}
        onKeyDown={handleKeyDown}
        onBlur={() => (draft.isMissing() ? draft.revert() : void draft.save())}
        className={clsx(
          'overflow-hidden rounded-xs ring-line-strong ring-offset-4 ring-offset-surface focus-visible:ring-1',
          className,
        )}
      />
      {error && (
        <p role="alert" className="mt-2 text-sm text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
