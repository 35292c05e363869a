import type { ImportService } from '@slipway/shared-types';
import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';

const MARKS = {
  jira: ['J', 'bg-avatar-2'],
  'jira-server': ['JS', 'bg-avatar-5'],
  linear: ['L', 'bg-avatar-6'],
  asana: ['A', 'bg-avatar-3'],
};

export function SourceMark({ source }: { source: ImportService | 'file' }): ReactElement {
  const box = 'flex size-8 shrink-0 items-center justify-center rounded-lg';
  if (source === 'file') {
    return (
      <span className={clsx(box, 'border bg-app text-second')}>
        <FileUp />
      </span>
    );
  }
  const [initials, color] = MARKS[source];
  return (
    <span aria-hidden className={clsx(box, color, 'font-semibold text-on-color')}>
      {initials}
    </span>
  );
}
