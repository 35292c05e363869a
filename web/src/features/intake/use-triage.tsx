import {
  ACCEPTED,
  callOf,
  can,
  DECLINED,
  deleteRequest,
  DUPLICATE,
  Issue,
  OPEN_STATUSES,
  PENDING,
  SNOOZED,
  statusOfRequest,
  triageRequest,
  type IntakeRequest,
} from '@slipway/shared-types';
import { AlarmClock, AlarmClockOff, Check, Copy, RotateCcw, Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { z } from 'zod';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { SnoozeDialog } from '../../ui/snooze-dialog';
import { formatMoment } from '../inbox/use-entry-actions';
import { IssuePicker } from '../issue-widgets/issue-picker';
import type { IssueCommand } from '../issues/issue-commands';
import { useWorkRights } from '../members/use-work-rights';
import { useMinute } from './request-marks';

type Verdict = Omit<z.input<typeof triageRequest.args>, 'id'>;

export interface Triage {
  /** Those with `brief` have a button. */
  commandsFor(request: IntakeRequest): IssueCommand[];
  markDuplicate(request: IntakeRequest, issueId: string): boolean;
  /** The caller renders it. */
  dialog: ReactNode;
}

/** `onDecided` is called when a request has been dealt with, to move on to the next. */
export function useTriage(onDecided: (request: IntakeRequest) => void): Triage {
  const { replica } = useSession().client;
  const { perform } = usePerform();
  const rights = useWorkRights();
  const now = useMinute();
  const [asking, setAsking] = useState<{ about: 'snooze' | 'duplicate'; request: IntakeRequest }>();
  const onClose = (): void => setAsking(undefined);

  function decide(request: IntakeRequest, verdict: Verdict, outcome: string): boolean {
    const options = { label: `“${request.name}” ${outcome}`, announce: true };
    const isDone = perform(callOf(triageRequest, { ...verdict, id: request.id }), options);
    const isOnlyWoken = request.status === SNOOZED && verdict.status === PENDING;
    if (isDone && !isOnlyWoken) onDecided(request);
    return isDone;
  }

  const markDuplicate: Triage['markDuplicate'] = (request, duplicate_to) =>
    decide(request, { status: DUPLICATE, duplicate_to }, 'marked as a duplicate');

  function remove(request: IntakeRequest): void {
    const options = { label: `“${request.name}” deleted`, announce: true };
    if (perform(callOf(deleteRequest, { id: request.id }), options)) onDecided(request);
  }

  function commandsFor(request: IntakeRequest): IssueCommand[] {
    const status = statusOfRequest(request, now);
    const isOpen = OPEN_STATUSES.includes(status);
    const hasIssue = Boolean(request.issue_id && replica.get(Issue, request.issue_id));
    const reopen = (): unknown => decide(request, { status: PENDING }, 'is pending again');
    const whileOpen: IssueCommand[] = [
      {
        label: 'Accept',
        brief: 'Accept',
        icon: Check,
        shortcuts: ['1'],
        run: () => decide(request, { status: ACCEPTED }, 'accepted'),
      },
      {
        label: 'Decline',
        brief: 'Decline',
        icon: X,
        shortcuts: ['2'],
        run: () => decide(request, { status: DECLINED }, 'declined'),
      },
      {
        label: 'Mark as duplicate…',
        brief: 'Duplicate',
        icon: Copy,
        shortcuts: ['3'],
        run: () => setAsking({ about: 'duplicate', request }),
      },
      status === SNOOZED
        ? {
            label: 'Stop snoozing',
            brief: 'Stop snoozing',
            icon: AlarmClockOff,
            shortcuts: ['H'],
            run: reopen,
          }
        : {
            label: 'Snooze…',
            brief: 'Snooze',
            icon: AlarmClock,
            shortcuts: ['H'],
            run: () => setAsking({ about: 'snooze', request }),
          },
    ];
    const onceClosed = hasIssue
      ? []
      : [{ label: 'Reopen request', brief: 'Reopen', icon: RotateCcw, run: reopen }];
    const deleting = {
      label: 'Delete request',
      icon: Trash2,
      shortcuts: ['Delete'],
      isDangerous: true,
      run: () => remove(request),
    };
    return [
      ...(can.editProjectWork(rights, request.project_id) ? (isOpen ? whileOpen : onceClosed) : []),
      ...(can.editRequest(rights, { ...request, isOpen }) ? [deleting] : []),
    ];
  }

  function dialog(): ReactNode {
    if (!asking) return null;
    const { about, request } = asking;
    if (about === 'snooze') {
      const snooze = (till: Date): unknown =>
        decide(
          request,
          { status: SNOOZED, snoozed_till: till.toISOString() },
          `snoozed until ${formatMoment(till)}`,
        );
      return <SnoozeDialog onSnooze={snooze} onClose={onClose} />;
    }
    return (
      <IssuePicker
        title={`“${request.name}” is a duplicate of`}
        subject={request}
        searches={({ id }) => id === request.project_id}
        obstacleTo={() => undefined}
        onChoose={({ id }) => markDuplicate(request, id)}
        onClose={onClose}
      />
    );
  }

  return { commandsFor, markDuplicate, dialog: dialog() };
}
