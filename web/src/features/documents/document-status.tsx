import clsx from 'clsx';
import { Check, CircleAlert, CloudOff, CloudUpload, Eye, type LucideIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { DocumentState } from '../../data/documents/live-document';
import { useLocalDatabaseStatus } from '../../data/use-sync-status';
import type { FileStatus } from './use-file-status';
import { useLasting } from './use-lasting';

/** Keeps the status from flickering between keystrokes. */
const SETTLE_MS = 400;

interface Look {
  icon?: LucideIcon;
  text: string;
  tone?: string;
}

interface DocumentStatusProps {
  state: DocumentState;
  files: FileStatus;
  isEditable: boolean;
  /** The row is new, and its document connects once the server has it. */
  isRowOnItsWay: boolean;
}

export function DocumentStatus({
  state: { status, hasUnsent },
  files,
  isEditable,
  isRowOnItsWay,
}: DocumentStatusProps): ReactElement {
  const { outboxFault } = useLocalDatabaseStatus();
  const [hasTyped, setTyped] = useState(false);
  if (hasUnsent && !hasTyped) setTyped(true);
  const isSaved = status === 'saved' && !hasUnsent && files === 'stored';
  const isSettled = useLasting(isSaved, SETTLE_MS);

  function look(): Look {
    if (status === 'refused' || (hasUnsent && !isEditable)) {
      return { icon: CircleAlert, text: 'Not saved', tone: 'text-danger' };
    }
    if (files === 'refused')
      return { icon: CircleAlert, text: 'File not saved', tone: 'text-danger' };
    if (status === 'offline' && !isRowOnItsWay) {
      const whereabouts = outboxFault ? 'keep this tab open' : 'kept in this browser';
      return { icon: CloudOff, text: `Offline, ${whereabouts}`, tone: 'text-warning' };
    }
    if (!isEditable) return { icon: Eye, text: 'Read-only' };
    if (status === 'connecting' && !hasUnsent) return { text: 'Connecting…' };
    if (isSaved && (isSettled || !hasTyped)) return { icon: Check, text: 'Saved' };
    return { icon: CloudUpload, text: 'Saving…' };
  }

  const { icon: Icon, text, tone = 'text-third' } = look();
  return (
    <span
      role="status"
      aria-label="Document status"
      // It changes with every word typed, which is too often to read out.
      aria-live="off"
      className={clsx('flex items-center gap-1 text-sm whitespace-nowrap', tone)}
    >
      {Icon && <Icon size={13} />}
      {text}
    </span>
  );
}
