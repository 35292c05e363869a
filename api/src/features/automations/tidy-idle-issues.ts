import {
  archiveIssues,
  applyEdit,
  Comment,
  compareStates,
  Cycle,
  fields,
  isClosedGroup,
  Issue,
  moveProblem,
  Project,
  State,
  statusOfCycle,
  SWEEP_STEP,
  todayOf,
  type Transaction,
} from '@slipway/shared-types';
import { subMonths } from 'date-fns/subMonths';
import { z } from 'zod';
import { actAsBot, actorOfBot } from '../../core/pipeline/bots';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { AUTOMATION } from './rule-rows';

type Chore = 'archive_in' | 'close_in';

/** An issue in a cycle that has not ended, or an open one that is not yet due, is not forgotten. */
function isAwaited(tx: Transaction, issue: Issue, chore: Chore): boolean {
  const today = todayOf(tx, issue.project_id);
  const cycle = issue.cycle_id ? tx.get(Cycle, issue.cycle_id) : undefined;
  if (cycle && ['current', 'upcoming'].includes(statusOfCycle(cycle, today))) return true;
  return chore === 'close_in' && (issue.target_date ?? '') >= today;
}

function close(tx: Transaction, project: Project, issues: Issue[]): void {
  const closed = tx
    .list(State, { where: { project_id: project.id } })
    .filter((state) => isClosedGroup(state.group) && !state.replaced_by)
    .sort(compareStates);
  const state =
    closed.find(({ id }) => id === project.default_state) ??
    closed.find(({ group }) => group === 'cancelled') ??
    closed[0];
  for (const issue of issues) {
    if (!state || moveProblem(tx, tx.rights, issue, state.id)) continue;
    applyEdit(tx, Issue, issue, { id: issue.id, patch: { state_id: state.id } });
  }
}

const tidy = defineServerMutation({
  name: 'automation.tidy',
  args: z.object({
    project_id: fields.id,
    chore: z.enum(['archive_in', 'close_in']),
    ids: z.array(fields.id),
    idle_since: fields.instant,
  }),
  ...AS_SYSTEM,
  run(tx, { project_id, chore, ids, idle_since }) {
    const found = ids.flatMap((id) => tx.get(Issue, id) ?? []);
    const project = tx.get(Project, project_id);
    if (!project?.[chore]) return;
    actAsBot(tx, AUTOMATION, project_id, () => {
      const issues = found.filter(
        (issue) => issue.updated_at < idle_since && !isAwaited(tx, issue, chore),
      );
      if (chore === 'close_in') close(tx, project, issues);
      else archiveIssues.run(tx, { ids: issues.map((issue) => issue.id), archived: true });
    });
  },
});

async function tidyProject(
  services: Services,
  project: Project,
  chore: Chore,
  stopping?: AbortSignal,
): Promise<void> {
  const { tables, pipeline } = services;
  const { workspace_id, id: project_id } = project;
  const idle_since = subMonths(services.now(), project[chore]).toISOString();
  const states = (await tables.find(State, { workspace_id, project_id })).filter(
    (state) => isClosedGroup(state.group) === (chore === 'archive_in'),
  );
  const isIdle = {
    workspace_id,
    project_id,
    archived_at: null,
    state_id: { $in: states.map((state) => state.id) },
    updated_at: { $lt: idle_since },
  };
  const page = { sort: { sequence_id: 1 }, limit: SWEEP_STEP } as const;
  for (let after = 0; !stopping?.aborted;) {
    const issues = await tables.find(Issue, { ...isIdle, sequence_id: { $gt: after } }, page);
    if (issues.length === 0) return;
    after = issues.at(-1)?.sequence_id ?? Infinity;
    const found = issues.map((issue) => issue.id);
    const discussed = await tables.collection(Comment).distinct('issue_id', {
      workspace_id,
      issue_id: { $in: found },
      created_at: { $gte: idle_since },
    });
    const ids = found.filter((id) => !discussed.includes(id));
    const args = { project_id, chore, ids, idle_since };
    await pipeline.mutate(actorOfBot(AUTOMATION, workspace_id), tidy, args, { isBackground: true });
  }
}

/** Archives and closes the issues that nobody has changed or commented on for their project's time. */
export async function tidyIdleIssues(services: Services, stopping?: AbortSignal): Promise<void> {
  for (const chore of ['archive_in', 'close_in'] as const) {
    for (const project of await services.tables.find(Project, {
      [chore]: { $gt: 0 },
      archived_at: null,
    })) {
      await tidyProject(services, project, chore, stopping);
    }
  }
}
