import type { ChatSource } from '@slipway/shared-types';
import { CircleDot, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { ModelLink } from './model-text';

export function SourceLink({ source }: { source: ChatSource }): ReactElement {
  const { kind, key, title, url } = source;
  // The server may have been reached under another name when the answer was written.
  const href = location.origin + new URL(url).pathname;
  return (
    <ModelLink
      href={href}
      className="inline-flex h-6.5 max-w-72 min-w-0 items-center gap-1.5 rounded-md border bg-raised px-2 text-sm text-second hover:bg-hover"
    >
      {kind === 'issue' ? <CircleDot size={13} /> : <FileText size={13} />}
      {key && <span className="shrink-0">{key} </span>}
      <bdi className="truncate text-main">{title}</bdi>
    </ModelLink>
  );
}
