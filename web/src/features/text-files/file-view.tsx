import { NodeViewWrapper, type NodeViewProps } from '@tiptap/react';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { DownloadButton } from '../attachments/download-button';
import { formatSize, kindOf } from '../attachments/file-kinds';
import { UploadState, useQueuedFile } from './upload-state';

export function FileView({ node, selected, editor }: NodeViewProps): ReactElement {
  const [src, name] = [String(node.attrs['src'] ?? ''), String(node.attrs['name'])];
  const queued = useQueuedFile(src);
  const { icon: Icon, tone } = kindOf({ name, type: '' });
  return (
    <NodeViewWrapper
      data-drag-handle
      className={clsx(
        'flex min-h-row items-center gap-x-2.5 rounded-lg border ps-3 pe-1.5',
        queued && 'flex-wrap py-1',
        selected && editor.isEditable && 'border-accent bg-selection',
      )}
    >
      <Icon className={tone} />
      <bdi className="truncate font-medium">{name}</bdi>
      <span className="me-auto shrink-0 text-sm text-second">
        {formatSize(Number(node.attrs['size']))}
      </span>
      {queued ? (
        <UploadState queued={queued} />
      ) : (
        src.startsWith('/') && <DownloadButton name={name} url={absoluteUrl(src)} />
      )}
    </NodeViewWrapper>
  );
}
