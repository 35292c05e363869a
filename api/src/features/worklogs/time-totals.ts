import { Issue, LIMITS, TimeTotal, Worklog } from '@slipway/shared-types';
import { onChange } from '../../core/pipeline/server-transaction';
import type { Reader } from '../../core/reads/reader';

/** A total follows its worklogs to another project, and goes with the last of them. */
export const keepTimeTotal = onChange(Worklog, (tx, { before, after }) => {
  const worklog = after ?? before;
  if (!worklog) return;
  const { issue_id: id, project_id } = worklog;
  const total = tx.get(TimeTotal, id);
  const minutes = (total?.minutes ?? 0) + (after?.duration ?? 0) - (before?.duration ?? 0);
  if (minutes <= 0) tx.remove(TimeTotal, id);
  else if (total) tx.update(TimeTotal, total, { minutes, project_id });
  else tx.create(TimeTotal, { id, project_id, minutes });
});

/** The minutes logged on an issue itself, and on it and all the issues under it. */
export async function minutesOf(
  reader: Reader,
  issue: Issue,
): Promise<{ own: number; all: number }> {
  const family = [issue.id];
  for (let level = [issue], depth = 0; depth < LIMITS.nesting; depth += 1) {
    const parents = level.filter((one) => one.sub_issues_count > 0).map((one) => one.id);
    if (parents.length === 0) break;
    level = await reader.find(Issue, { project_id: issue.project_id, parent_id: { $in: parents } });
    for (const child of level) family.push(child.id);
  }
  const totals = await reader.getMany(TimeTotal, family);
  return {
    own: totals.find((total) => total.id === issue.id)?.minutes ?? 0,
    all: totals.reduce((sum, total) => sum + total.minutes, 0),
  };
}
