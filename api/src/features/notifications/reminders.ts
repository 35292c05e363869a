import {
  addDays,
  fields,
  Issue,
  Notification,
  notificationId,
  Project,
  State,
  SWEEP_STEP,
  todayIn,
} from '@slipway/shared-types';
import { z } from 'zod';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { IS_ARCHIVED, sortPathOf } from '../issues/issue-table';
import { deliver, subjectOfIssue } from './deliver';

/** A server that was off for longer than this does not bring up what fell due before. */
const LATE_DAYS = 3;

const remind = defineServerMutation({
  name: 'notification.remind',
  args: z.object({ ids: z.array(fields.id), today: fields.calendarDate }),
  ...AS_SYSTEM,
  run(tx, { ids, today }) {
    for (const issue of ids.flatMap((id) => tx.get(Issue, id) ?? [])) {
      const { target_date: value } = issue;
      if (!value || value > addDays(today, 1)) continue;
      const kind = value < today ? 'overdue' : 'due';
      const reminded_of = `${kind} ${value}`;
      for (const receiver of issue.assignee_ids) {
        const id = notificationId(receiver, Issue.name, issue.id);
        if (tx.get(Notification, id)?.reminded_of === reminded_of) continue;
        const event = { kind, value, actor: null, at: tx.context.now } as const;
        deliver(tx, [{ receiver, subject: subjectOfIssue(issue), event }]);
        const row = tx.get(Notification, id);
        if (row) tx.put(Notification, { ...row, reminded_of });
      }
    }
  },
});

/** Tells assignees of open issues: from the day before one is due, and once it is overdue. */
export async function sendReminders(services: Services, stopping?: AbortSignal): Promise<void> {
  const { tables, pipeline } = services;
  for (const project of await tables.findEverywhere(Project, { archived_at: null })) {
    const { workspace_id, id: project_id } = project;
    const today = todayIn(project.timezone, services.now());
    const open = { project_id, group: { oneOf: ['backlog', 'unstarted', 'started'] } };
    const states = await tables.list(State, workspace_id, { where: open });
    const due = await tables.find(Issue, {
      workspace_id,
      project_id,
      [IS_ARCHIVED]: false,
      state_id: { $in: states.map((state) => state.id) },
      [sortPathOf('target_date')]: { $gte: addDays(today, -LATE_DAYS), $lte: addDays(today, 1) },
      'assignee_ids.0': { $exists: true },
    });
    for (let at = 0; at < due.length && !stopping?.aborted; at += SWEEP_STEP) {
      const ids = due.slice(at, at + SWEEP_STEP).map((issue) => issue.id);
      const actor = { workspace_id, user_id: project.created_by };
      await pipeline.mutate(actor, remind, { ids, today }, { isBackground: true });
    }
  }
}
