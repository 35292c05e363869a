import {
  ACCEPTED,
  DECLINED,
  DUPLICATE,
  IntakeRequest,
  intakeSet,
  Member,
  PENDING,
  SNOOZED,
  statusOfRequest,
  type IntakeStatus,
} from '@slipway/shared-types';
import {
  AlarmClock,
  CircleCheck,
  CircleDashed,
  CircleX,
  Copy,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useSyncExternalStore, type ComponentProps, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { watchClock } from '../../data/use-now';
import { useRow, useRows } from '../../data/use-rows';
import { Chip } from '../../ui/chip';
import { badgeText } from '../inbox/unread-badge';
import { UNKNOWN_MEMBER } from '../members/member-avatar';

type Tone = ComponentProps<typeof Chip>['tone'];

export const STATUSES: Record<IntakeStatus, { name: string; icon: LucideIcon; tone: Tone }> = {
  [PENDING]: { name: 'Pending', icon: CircleDashed, tone: 'warning' },
  [SNOOZED]: { name: 'Snoozed', icon: AlarmClock, tone: 'neutral' },
  [ACCEPTED]: { name: 'Accepted', icon: CircleCheck, tone: 'success' },
  [DECLINED]: { name: 'Declined', icon: CircleX, tone: 'danger' },
  [DUPLICATE]: { name: 'Duplicate', icon: Copy, tone: 'neutral' },
};

const thisMinute = (): string => new Date(Date.now() - (Date.now() % 60_000)).toISOString();

/** Recent enough to notice that a snooze has ended. */
export function useMinute(): string {
  return useSyncExternalStore(watchClock, thisMinute);
}

export function StatusChip({ request }: { request: IntakeRequest }): ReactElement {
  const { name, icon: Icon, tone } = STATUSES[statusOfRequest(request, useMinute())];
  return (
    <Chip icon={<Icon />} tone={tone} className="shrink-0">
      {name}
    </Chip>
  );
}

export function useRequester({ source, created_by, ...given }: IntakeRequest): string {
  const member = useRow(Member, created_by);
  if (source === 'IN_APP') return member?.display_name ?? UNKNOWN_MEMBER;
  return given.requester_name || given.requester_email || 'A visitor';
}

/** For the sidebar. It also brings the requests into this browser's copy. */
export function PendingCount({ projectId }: { projectId: string }): ReactElement | null {
  const { sets } = useSession().client;
  useEffect(() => sets.wantEventually(intakeSet(projectId)), [sets, projectId]);
  const now = useMinute();
  const { length } = useRows(IntakeRequest, { project_id: projectId }).filter(
    (request) => statusOfRequest(request, now) === PENDING,
  );
  if (length === 0) return null;
  return (
    <span className="ms-auto text-sm">
      {' '}
      {badgeText(length)}
      <span className="sr-only"> pending</span>
    </span>
  );
}
