import { z } from 'zod';
import { can } from '../../access/permissions';
import { id, isSameName, someIds } from '../../fields';
import { LIMITS } from '../../limits';
import { Refusal } from '../../refusal';
import { pickFields } from '../../sync/expected-values';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { typingIn, type Typing } from '../issue-property/issue-values';
import { Label } from '../label/label';
import { inProject, inProjectsOf } from '../project/project-policy';
import { compareStates, State } from '../state/state';
import { Issue } from './issue';
import { changesOf } from './issue-edit';
import type { Planning } from './issue-planning';
import { demandState, enteringState, knownAssignees } from './issue-references';
import { updateIssues } from './mutations';
import { RANK_STEP, rankAtEnd } from './ranking';
import { levelsUnder } from './sub-issues';

const FIELDS_OF_A_PROJECT = [
  'state_id',
  'label_ids',
  'assignee_ids',
  'parent_id',
  'sort_order',
  'cycle_id',
  'module_ids',
  'estimate_point',
  'type_id',
];

/**
 * An issue's fields as another project has them: the state of the same name or group, the type,
 * properties and labels of the same names, and the assignees who are members there.
 * Cycles, modules and estimates stay behind.
 */
export function translatedTo(
  tx: Transaction,
  project_id: string,
  issue: Issue,
): Pick<Issue, 'project_id' | 'state_id' | 'completed_at' | 'label_ids' | 'assignee_ids'> &
  Planning &
  Typing {
  const former = tx.get(State, issue.state_id);
  const alike = tx
    .list(State, { where: { project_id } })
    .filter((state) => !state.replaced_by && state.group === former?.group)
    .sort(compareStates);
  const state = alike.find((other) => isSameName(other.name, former?.name ?? '')) ?? alike[0];
  const names = issue.label_ids.flatMap((labelId) => tx.get(Label, labelId)?.name ?? []);
  const labels = tx
    .list(Label, { where: { project_id } })
    .filter((label) => names.some((name) => isSameName(name, label.name)));
  return {
    project_id,
    ...enteringState(tx, state ?? demandState(tx, project_id), issue.completed_at),
    ...typingIn(tx, project_id, issue),
    cycle_id: null,
    module_ids: [],
    estimate_point: null,
    label_ids: labels.map((label) => label.id),
    assignee_ids: knownAssignees(tx, project_id, issue.assignee_ids),
  };
}

/** Moves issues, with their sub-issues, to another project. The server gives them new numbers. */
export const transferIssues = defineMutation({
  name: 'issue.transfer',
  args: z.strictObject({ ids: someIds, project_id: id }),
  policy(tx, args) {
    inProjectsOf(Issue, can.editProjectWork)(tx, args);
    inProject(can.editProjectWork)(tx, args);
  },
  run(tx, { ids, project_id }) {
    const named = ids
      .map((issueId) => tx.read(Issue, issueId))
      .filter((issue) => issue.project_id !== project_id);
    const family = [...named, ...levelsUnder(tx, named).flat()];
    const moving = new Map(family.map((issue) => [issue.id, issue]));
    if (moving.size > LIMITS.bulk) {
      const sentence = `At most ${LIMITS.bulk} issues can move at once, sub-issues included.`;
      throw new Refusal('too_large', sentence);
    }
    const firstRank = rankAtEnd(tx, project_id, 'last');
    for (const [index, issue] of [...moving.values()].entries()) {
      tx.update(Issue, issue, {
        ...translatedTo(tx, project_id, issue),
        sequence_id: 0,
        sort_order: firstRank + index * RANK_STEP,
        parent_id: moving.has(issue.parent_id ?? '') ? issue.parent_id : null,
      });
    }
  },
  undo(done): MutationCall[] {
    const moved = changesOf(done, Issue).flatMap(({ before, after }) =>
      before && before.project_id !== after?.project_id ? before : [],
    );
    if (moved.length === 0) return [];
    const homeward = [...new Set(moved.map((issue) => issue.project_id))].map((project_id) => {
      const ids = moved.filter((issue) => issue.project_id === project_id).map((issue) => issue.id);
      return callOf(transferIssues, { ids, project_id });
    });
    const edits = moved.map((issue) => ({
      id: issue.id,
      patch: pickFields(issue, FIELDS_OF_A_PROJECT),
      expected: {},
    }));
    return [...homeward, callOf(updateIssues, { edits })];
  },
});
