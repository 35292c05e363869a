import { builtInCover, COVER_TYPES, LIMITS, Refusal } from '@slipway/shared-types';
import { Upload } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { useRef, useState, type ReactElement } from 'react';
import { projectPath, upload } from '../../data/http';
import { useSession } from '../../data/session-context';
import { Button } from '../../ui/button';
import { errorMessage } from '../../ui/error-message';
import { Popover, type PopoverControlProps } from '../../ui/popover';
import { COVERS } from './project-cover';

interface CoverChoice {
  value: string | null;
  onChange(value: string): void;
  /** The project that takes uploads. One that is still being made has no place for them. */
  projectId?: string;
}

export function CoverPicker({
  value,
  onChange,
  projectId,
  trigger,
}: CoverChoice & Pick<PopoverControlProps, 'trigger'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  function choose(cover: string): void {
    setOpen(false);
    onChange(cover);
  }
  return (
    <Popover
      label="Cover"
      align="end"
      trigger={trigger}
      open={isOpen}
      onOpenChange={setOpen}
      className="w-72 gap-3 p-3"
    >
      <Toolbar.Root aria-label="Covers" className="grid grid-cols-3 gap-2">
        {builtInCover.options.map((name) => (
          <Toolbar.Button
            key={name}
            aria-label={name}
            aria-pressed={name === value}
            onClick={() => choose(name)}
            className="h-11 rounded-md ring-main ring-offset-2 ring-offset-raised aria-pressed:ring-2"
            style={{ background: COVERS[name] }}
          />
        ))}
      </Toolbar.Root>
      {projectId && <CoverUpload projectId={projectId} onUploaded={choose} />}
    </Popover>
  );
}

function CoverUpload({
  projectId,
  onUploaded,
}: {
  projectId: string;
  onUploaded(id: string): void;
}): ReactElement {
  const { slug } = useSession();
  const input = useRef<HTMLInputElement>(null);
  const [share, setShare] = useState<number>();
  const [error, setError] = useState<string>();

  async function send(file: File): Promise<void> {
    setShare(0);
    setError(undefined);
    try {
      if (file.size > LIMITS.coverBytes) {
        throw new Refusal('too_large', `A cover can be at most ${LIMITS.coverBytes / 2 ** 20} MB.`);
      }
      const form = new FormData();
      form.append('file', file);
      const path = `${projectPath(slug, projectId)}/covers/`;
      onUploaded((await upload<{ id: string }>(path, form, setShare)).id);
    } catch (caught) {
      setError(errorMessage(caught));
    }
    setShare(undefined);
  }

  return (
    <>
      <input
        ref={input}
        hidden
        type="file"
        accept={COVER_TYPES.join(',')}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void send(file);
          target.value = '';
        }}
      />
      <Button icon={<Upload />} busy={share !== undefined} onClick={() => input.current?.click()}>
        {share === undefined ? 'Upload an image' : `Uploading, ${Math.round(share * 100)}%`}
      </Button>
      {error && (
        <p role="alert" className="text-sm text-danger">
          {error}
        </p>
      )}
    </>
  );
}
