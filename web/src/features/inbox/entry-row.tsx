import {
  describeEvent,
  Issue,
  leadingEvent,
  State,
  type Notification,
} from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import clsx from 'clsx';
import { CalendarClock, FileText, Globe, Import, Layers } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { ContextMenu } from '../../ui/context-menu';
import { MASTER_LINK_CLASS, MASTER_ROW_CLASS } from '../../ui/master-list';
import { Skeleton } from '../../ui/skeleton';
import { TimeAgo } from '../../ui/time-ago';
import { CommandItems } from '../issues/issue-commands';
import { MemberAvatar } from '../members/member-avatar';
import { StateIcon } from '../states/state-icon';
import { entryCommands, type EntrySteps } from './entry-commands';
import { entryTitle } from './entry-title';
import { formatMoment } from './use-entry-actions';

const KINDS = { issue: undefined, issues: Layers, page: FileText, intake_request: Import };

interface EntryRowProps {
  entry: Notification;
  isOpen: boolean;
  steps: EntrySteps;
}

export function EntryRow({ entry, isOpen, steps }: EntryRowProps): ReactElement {
  const { client } = useSession();
  const state = useRow(State, useRow(Issue, entry.entity_identifier)?.state_id);
  const { key, name } = entryTitle(client.replica, entry);
  const event = leadingEvent(entry);
  const others = entry.events.length - 1;
  const Kind = KINDS[entry.entity_name];
  return (
    <ContextMenu items={<CommandItems sections={[entryCommands(entry, steps)]} />}>
      <li className={MASTER_ROW_CLASS}>
        <Link
          to="."
          search={(search: object) => ({ ...search, open: entry.id })}
          data-open={isOpen}
          className={MASTER_LINK_CLASS}
        >
          {event?.actor ? (
            <MemberAvatar userId={event.actor} size="lg" decorative />
          ) : (
            <span className="grid size-8 shrink-0 place-items-center rounded-full bg-hover text-warning">
              {event?.kind === 'requested' ? <Globe className="text-second" /> : <CalendarClock />}
            </span>
          )}
          <span className="flex min-w-0 flex-1 flex-col">
            <span className="flex items-center gap-1.5">
              {!entry.read_at && (
                <span className="size-2 shrink-0 rounded-full bg-accent">
                  <span className="sr-only">Unread: </span>
                </span>
              )}
              {key && <span className="shrink-0 text-second">{key} </span>}
              {name === undefined ? (
                <Skeleton className="h-3 w-40" />
              ) : (
                <bdi className={clsx('truncate', entry.read_at ? 'text-second' : 'font-semibold')}>
                  {name}
                </bdi>
              )}
              <span className="ms-auto flex ps-1 text-third">
                {Kind ? <Kind /> : state && <StateIcon state={state} />}
              </span>
            </span>
            <span className="flex gap-1.5 text-sm text-second">
              <span className="truncate">
                {event && describeEvent(client.replica, entry, event)}
              </span>
              {others > 0 && <span className="shrink-0"> +{others}</span>}
              <span className="ms-auto shrink-0 ps-1">
                {entry.snoozed_till ? (
                  `Until ${formatMoment(entry.snoozed_till)}`
                ) : (
                  <TimeAgo time={entry.notified_at} />
                )}
              </span>
            </span>
          </span>
        </Link>
      </li>
    </ContextMenu>
  );
}
