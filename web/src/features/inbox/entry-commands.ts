import type { Notification } from '@slipway/shared-types';
import { AlarmClock, AlarmClockOff, Archive, ArchiveRestore, Mail, MailOpen } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { Command } from '../../ui/commands';
import type { EntryActions } from './use-entry-actions';

export interface EntryCommand extends Command {
  icon: LucideIcon;
}

export interface EntrySteps {
  actions: EntryActions;
  askSnooze(entry: Notification): void;
  /** Is called just before an entry leaves the list. */
  onLeaving(entry: Notification): void;
}

/** What can be done to one entry: by key, in its menu, and by the buttons above it. */
export function entryCommands(entry: Notification, steps: EntrySteps): EntryCommand[] {
  const { actions, askSnooze, onLeaving } = steps;
  const { read_at, archived_at, snoozed_till } = entry;
  return [
    {
      label: `Mark as ${read_at ? 'unread' : 'read'}`,
      icon: read_at ? Mail : MailOpen,
      shortcuts: ['U'],
      run: () => actions.toggleRead(entry),
    },
    {
      label: snoozed_till ? 'Stop snoozing' : 'Snooze…',
      icon: snoozed_till ? AlarmClockOff : AlarmClock,
      shortcuts: ['H'],
      run() {
        if (!snoozed_till) return askSnooze(entry);
        onLeaving(entry);
        actions.snooze(entry, null);
      },
    },
    {
      label: archived_at ? 'Move back to the inbox' : 'Archive notification',
      icon: archived_at ? ArchiveRestore : Archive,
      shortcuts: ['E', 'Backspace'],
      run() {
        onLeaving(entry);
        actions.toggleArchived(entry);
      },
    },
  ];
}
