import { z } from 'zod';
import { activitySchema } from '../entities/activity/activity';
import { priority, type Issue } from '../entities/issue/issue';
import { stateGroup, type State } from '../entities/state/state';

/** A change or a comment, with the issue that it was made on. */
export const userActivitySchema = activitySchema.extend({
  field: z.enum([...activitySchema.shape.field.options, 'comment']),
  issue_detail: z.object({ key: z.string(), name: z.string() }),
});
export type UserActivity = z.infer<typeof userActivitySchema>;

export const userStatsSchema = z.object({
  created_issues: z.int(),
  assigned_issues: z.int(),
  completed_issues: z.int().describe('Of those assigned'),
  pending_issues: z.int().describe('Assigned, and neither completed nor cancelled'),
  subscribed_issues: z.int(),
  state_distribution: z.array(z.object({ state_group: stateGroup, state_count: z.int() })),
  priority_distribution: z.array(z.object({ priority, priority_count: z.int() })),
});
export type UserStats = z.infer<typeof userStatsSchema>;

/** Archived issues do not count. The distributions are of the assigned ones. */
export function userStats(
  userId: string,
  issues: readonly Issue[],
  states: readonly State[],
): UserStats {
  const live = issues.filter((issue) => issue.archived_at === null);
  const assigned = live.filter((issue) => issue.assignee_ids.includes(userId));
  const groups = new Map(states.map((state) => [state.id, state.group]));
  const inGroup = (group: string): number =>
    assigned.filter((issue) => groups.get(issue.state_id) === group).length;
  return {
    created_issues: live.filter((issue) => issue.created_by === userId).length,
    assigned_issues: assigned.length,
    completed_issues: inGroup('completed'),
    pending_issues: assigned.length - inGroup('completed') - inGroup('cancelled'),
    subscribed_issues: live.filter((issue) => issue.subscriber_ids.includes(userId)).length,
    state_distribution: stateGroup.options.map((group) => ({
      state_group: group,
      state_count: inGroup(group),
    })),
    priority_distribution: priority.options.map((level) => ({
      priority: level,
      priority_count: assigned.filter((issue) => issue.priority === level).length,
    })),
  };
}
