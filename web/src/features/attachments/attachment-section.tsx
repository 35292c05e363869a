import {
  Attachment,
  attachmentsPath,
  callOf,
  compareByAge,
  deleteAttachment,
  LIMITS,
  type Issue,
} from '@slipway/shared-types';
import { RotateCw, Trash2, X } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { absoluteUrl } from '../../data/address';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { ProgressBar } from '../../ui/progress-bar';
import { WIDGET_ACTIONS, WIDGET_ROW, WidgetSection } from '../../ui/widget-section';
import { MemberAvatar } from '../members/member-avatar';
import { DownloadButton } from './download-button';
import { formatSize, kindOf } from './file-kinds';
import { PreviewDialog } from './preview-dialog';
import { useUploads, type Upload } from './uploads';

function FileLabel({ file }: { file: Pick<Attachment, 'name' | 'type' | 'size'> }): ReactElement {
  const { icon: Icon, tone } = kindOf(file);
  return (
    <>
      <Icon className={tone} />
      <bdi className="truncate normal-nums">{file.name}</bdi>{' '}
      <span className="shrink-0 text-sm text-third">{formatSize(file.size)}</span>
    </>
  );
}

function bringIntoView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

function UploadRow({ upload }: { upload: Upload }): ReactElement {
  const { file, share, error, isSent, cancel, retry } = upload;
  return (
    <li ref={bringIntoView}>
      <div className={WIDGET_ROW}>
        <FileLabel file={file} />
        <div className="ms-auto flex shrink-0 items-center">
          {!error && (
            <ProgressBar
              label={`Uploading ${file.name}`}
              value={share}
              max={1}
              className="me-2 w-20"
            />
          )}
          {error && file.size <= LIMITS.attachmentBytes && (
            <IconButton label={`Try ${file.name} again`} onClick={retry}>
              <RotateCw />
            </IconButton>
          )}
          <IconButton
            label={`${error ? 'Dismiss' : 'Cancel'} ${file.name}`}
            disabled={isSent && !error}
            onClick={cancel}
          >
            <X />
          </IconButton>
        </div>
      </div>
      {error && <p className="ps-8.75 pe-3 pb-2 text-sm text-danger">{error}</p>}
    </li>
  );
}

interface AttachmentSectionProps {
  issue: Issue;
  canEdit: boolean;
  action: ReactNode;
}

export function AttachmentSection({
  issue,
  canEdit,
  action,
}: AttachmentSectionProps): ReactElement | null {
  const { slug } = useSession();
  const { perform } = usePerform();
  const attachments = useRows(Attachment, { issue_id: issue.id }).toSorted(compareByAge);
  const uploads = useUploads(issue.id).filter(
    ({ assetId }) => !attachments.some(({ id }) => id === assetId),
  );
  const [shownId, setShownId] = useState<string>();
  const shown = attachments.find(({ id }) => id === shownId);
  // Or the preview of a deleted file would open by itself when the file is restored.
  if (shownId && !shown) setShownId(undefined);
  if (attachments.length + uploads.length === 0) return null;

  const urlOf = ({ id }: Attachment): string =>
    absoluteUrl(`${attachmentsPath(slug, issue)}/${id}/`);
  const remove = ({ id, name }: Attachment): boolean =>
    perform(callOf(deleteAttachment, { id }), { label: `“${name}” deleted`, announce: true });

  const pinned = uploads.length > 0 && (
    <ul aria-label="Uploads">
      {uploads.map((upload) => (
        <UploadRow key={upload.key} upload={upload} />
      ))}
    </ul>
  );
  return (
    <>
      <WidgetSection
        title="Attachments"
        summary={attachments.length || undefined}
        actions={action}
        pinned={pinned}
      >
        {attachments.map((attachment) => (
          <li key={attachment.id} className={WIDGET_ROW}>
            <button
              type="button"
              aria-haspopup="dialog"
              title={attachment.name}
              onClick={() => setShownId(attachment.id)}
              className="flex min-w-0 flex-1 items-center gap-2 rounded-xs py-1 text-start"
            >
              <FileLabel file={attachment} />
            </button>
            <span className={WIDGET_ACTIONS}>
              <DownloadButton name={attachment.name} url={urlOf(attachment)} />
              {canEdit && (
                <IconButton label={`Delete ${attachment.name}`} onClick={() => remove(attachment)}>
                  <Trash2 />
                </IconButton>
              )}
            </span>
            <span className="flex pe-1">
              <MemberAvatar userId={attachment.created_by} size="xs" />
            </span>
          </li>
        ))}
      </WidgetSection>
      {shown && <PreviewDialog {...{ attachments, shown, urlOf }} onShow={setShownId} />}
    </>
  );
}
