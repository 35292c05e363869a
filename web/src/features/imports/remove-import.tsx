import type { ImportJob, RemovalPreview } from '@slipway/shared-types';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import type { FollowedImport } from './use-import';

/** A button that first finds out what would be lost, and then asks. */
export function RemoveImport({
  job,
  followed,
}: {
  job: ImportJob;
  followed: FollowedImport;
}): ReactElement {
  const [preview, setPreview] = useState<RemovalPreview>();
  const asking = useForm([], async () =>
    setPreview(await request('GET', `${followed.path}removal/`)),
  );
  const unlisted = preview ? preview.edited_count - preview.edited.length : 0;
  return (
    <>
      <Button
        size="sm"
        variant="ghost"
        className="ms-auto"
        icon={<Trash2 />}
        busy={asking.isBusy}
        onClick={asking.onSubmit}
      >
        Remove import…
      </Button>
      {asking.error && (
        <Banner kind="error" className="w-full">
          {asking.error}
        </Banner>
      )}
      {preview && (
        <ConfirmDialog
          open
          onOpenChange={() => setPreview(undefined)}
          title={`Remove “${job.file_name}”?`}
          consequence={`This deletes for good the ${countOf(preview.issues, 'issue')} that it created and all that it added to others. Its states, labels and cycles go too, unless other issues use them.`}
          confirmLabel="Remove import"
          onConfirm={() => followed.act('remove')}
        >
          {preview.edited_count > 0 && (
            <Banner kind="warning">
              <p className="font-medium">
                Changes made here to {countOf(preview.edited_count, 'issue')} will be lost:
              </p>
              <ul className="text-second">
                {preview.edited.map((title) => (
                  <li key={title} className="truncate">
                    {title}
                  </li>
                ))}
                {unlisted > 0 && <li>and {unlisted.toLocaleString()} more</li>}
              </ul>
            </Banner>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
