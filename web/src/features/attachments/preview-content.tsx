import type { Attachment } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useLink } from '../../data/use-sync-status';
import { Spinner } from '../../ui/spinner';
import { formatSize, kindOf } from './file-kinds';
import { decodeText } from './preview-text';

const TEXT_BYTES = 256 * 1024;

interface PreviewProps {
  attachment: Attachment;
  url: string;
}

function Notice({ attachment, text }: { attachment: Attachment; text: string }): ReactElement {
  const { icon: Icon, tone } = kindOf(attachment);
  return (
    <p role="status" className="flex flex-col items-center gap-3 p-6 text-center text-second">
      <Icon size={32} strokeWidth={1.25} className={tone} />
      {text}
    </p>
  );
}

function TextPreview({ attachment, url }: PreviewProps): ReactElement {
  const isCut = attachment.size > TEXT_BYTES;
  const { data, isError } = useQuery({
    queryKey: ['attachment text', url],
    gcTime: 0,
    retry: false,
    async queryFn({ signal }) {
      const headers = isCut ? { Range: `bytes=0-${TEXT_BYTES - 1}` } : undefined;
      const response = await fetch(url, { headers, signal });
      if (!response.ok) throw new Error(response.statusText);
      return decodeText(new Uint8Array(await response.arrayBuffer()), isCut);
    },
  });
  if (isError) return <Notice attachment={attachment} text="This file could not be loaded." />;
  if (data === undefined) return <Spinner />;
  if (data === '') return <Notice attachment={attachment} text="This file is empty." />;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
    <div tabIndex={0} className="size-full overflow-auto p-4 -outline-offset-2">
      <pre className="font-mono text-sm wrap-anywhere whitespace-pre-wrap">{data}</pre>
      {isCut && (
        <p className="pt-3 text-second">
          These are the first {formatSize(TEXT_BYTES)}. Download the file for the rest.
        </p>
      )}
    </div>
  );
}

/** HTML is shown as its text and SVG as a picture, so neither ever runs. */
export function PreviewContent({ attachment, url }: PreviewProps): ReactElement {
  const isOffline = useLink() === 'offline';
  const [hasFailed, setFailed] = useState(false);
  const { preview } = kindOf(attachment);
  const { name, type } = attachment;
  const notice = (text: string): ReactElement => <Notice attachment={attachment} text={text} />;
  const source = { src: url, onError: () => setFailed(true) };

  if (isOffline) return notice('You are offline. Files open once you are back online.');
  if (hasFailed) return notice('This browser could not show the file. Download it to open it.');
  if (preview === 'text') return <TextPreview attachment={attachment} url={url} />;
  if (preview === 'image') {
    return <img {...source} alt={name} className="max-h-full max-w-full object-contain" />;
  }
  if (preview === 'video' || preview === 'audio') {
    const Player = preview;
    return <Player {...source} controls aria-label={name} className="max-h-full max-w-full" />;
  }
  if (preview === 'pdf' && type === 'application/pdf' && navigator.pdfViewerEnabled) {
    return <iframe title={name} src={`${url}?disposition=inline`} className="size-full" />;
  }
  return notice('There is no preview of this file here. Download it to open it.');
}
