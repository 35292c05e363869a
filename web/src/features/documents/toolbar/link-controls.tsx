import type { Editor } from '@tiptap/react';
import { Check, Pencil, Unlink } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement, type SyntheticEvent } from 'react';
import { IconButton } from '../../../ui/icon-button';
import { Input } from '../../../ui/input';
import { linkAddress } from '../link-address';

interface LinkProps {
  editor: Editor;
  href: string;
}

export function LinkPreview({
  editor,
  href,
  onEdit,
}: LinkProps & { onEdit: () => void }): ReactElement {
  return (
    <div className="flex items-center gap-0.5" onMouseDown={(event) => event.preventDefault()}>
      <a
        href={linkAddress(href, location.origin)}
        target="_blank"
        rel="noopener noreferrer"
        className="max-w-60 truncate px-1.5 text-accent hover:underline"
      >
        {href}
      </a>
      <IconButton label="Edit link" onClick={onEdit}>
        <Pencil />
      </IconButton>
      <IconButton label="Remove link" onClick={() => editor.chain().focus().unsetLink().run()}>
        <Unlink />
      </IconButton>
    </div>
  );
}

/** Sets the link of the selection. An empty address removes it. */
export function LinkForm({
  editor,
  href,
  onDone,
}: LinkProps & { onDone: () => void }): ReactElement {
  const [typed, setTyped] = useState(href);
  const [isWrong, setWrong] = useState(false);

  function finish(): void {
    editor.view.focus();
    onDone();
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const address = linkAddress(typed, location.origin);
    if (typed.trim() && !address) return setWrong(true);
    const link = editor.chain().extendMarkRange('link');
    (address ? link.setLink({ href: address }) : link.unsetLink()).run();
    finish();
  }

  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    finish();
  }

  return (
    <form onSubmit={submit} className="w-72">
      <div className="flex items-center gap-0.5">
        <Input
          bare
          autoFocus
          inputMode="url"
          aria-label="Link address"
          aria-invalid={isWrong}
          placeholder="Paste or type a link"
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setWrong(false);
          }}
          onKeyDown={cancelOnEscape}
          className="px-1.5"
        />
        <IconButton type="submit" label="Apply link">
          <Check />
        </IconButton>
      </div>
      {isWrong && (
        <p role="alert" className="px-1.5 pb-0.5 text-sm text-danger">
          Enter a web or e-mail address.
        </p>
      )}
    </form>
  );
}
