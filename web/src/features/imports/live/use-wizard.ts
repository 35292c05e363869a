import { compareStates, State, type SourcePriority, type SourceState } from '@slipway/shared-types';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useRows } from '../../../data/use-rows';
import { guessState, type StateTarget } from './guess-states';
import {
  TRACKERS,
  type Plan,
  type PriorityField,
  type SourceOption,
  type StepKey,
  type Tracker,
} from './trackers';
import type { Silo } from './use-silo';

/** What the user has chosen. Whatever they have left alone is guessed. */
interface Answers {
  projectId?: string;
  workspaceId?: string;
  sourceProjectId?: string;
  usersFile?: { name: string; text: string };
  skipsUsers?: boolean;
  keepsNames?: boolean;
  states?: Record<string, StateTarget>;
  /** Null for none. */
  priorityFieldId?: string | null;
  priorities?: Record<string, SourcePriority['priority']>;
}

/** The answers that no longer hold once another has changed. */
const DEPENDENT: Partial<Record<keyof Answers, (keyof Answers)[]>> = {
  projectId: ['states'],
  workspaceId: ['sourceProjectId', 'states', 'priorityFieldId', 'priorities'],
  sourceProjectId: ['states', 'priorityFieldId', 'priorities'],
  priorityFieldId: ['priorities'],
};

export interface WizardState {
  silo: Silo;
  tracker: Tracker;
  answers: Answers;
  answer<Key extends keyof Answers>(key: Key, value: Answers[Key]): void;
  workspaces: UseQueryResult<SourceOption[]>;
  projects: UseQueryResult<SourceOption[]>;
  sourceStates: UseQueryResult<SourceState[]>;
  priorityFields: UseQueryResult<PriorityField[]>;
  workspace: SourceOption | undefined;
  project: SourceOption | undefined;
  priorityField: PriorityField | undefined;
  /** The chosen project's, in order. */
  states: State[];
  targetOf(state: SourceState): StateTarget;
  priorityOf(priority: SourcePriority): SourcePriority['priority'];
  isDone: Record<StepKey, boolean>;
  /** Once there is a source and a project. */
  plan: Plan | undefined;
}

/** An only choice is made for the user. */
function chosen(
  things: SourceOption[] | undefined,
  id: string | undefined,
): SourceOption | undefined {
  return things?.length === 1 ? things[0] : things?.find((thing) => thing.id === id);
}

export function useLookup<Answer>(
  silo: Silo,
  key: (string | undefined)[],
  ask: (() => Promise<Answer>) | undefined,
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [...silo.key, ...key],
    queryFn: ask ?? skipToken,
    // Each answer costs the tracker's quota, so it is asked for once in each pass of the wizard.
    staleTime: Infinity,
    gcTime: 0,
  });
}

export function useWizard(silo: Silo): WizardState {
  const tracker = TRACKERS[silo.service];
  const [answers, setAnswers] = useState<Answers>({});
  const { projectId, usersFile, skipsUsers = false, keepsNames = false } = answers;

  const workspaces = useLookup(silo, ['workspaces'], () => tracker.workspaces(silo));
  const workspace = chosen(workspaces.data, answers.workspaceId);
  const projects = useLookup(
    silo,
    ['projects', workspace?.id],
    workspace && (() => tracker.projects(silo, workspace)),
  );
  const project = chosen(projects.data, answers.sourceProjectId);
  const origin = workspace && project && { workspace, project };
  const place = [workspace?.id, project?.id];
  const sourceStates = useLookup(
    silo,
    ['states', ...place],
    origin && (() => tracker.states(silo, origin)),
  );
  const priorityFields = useLookup(
    silo,
    ['priorities', ...place],
    origin && (() => tracker.priorityFields(silo, origin)),
  );
  const priorityField = priorityFields.data?.find(({ id, isLikely }) =>
    answers.priorityFieldId === undefined ? isLikely : id === answers.priorityFieldId,
  );
  const states = useRows(State, { project_id: projectId ?? '' })
    .filter((state) => !state.replaced_by)
    .toSorted(compareStates);

  function answer<Key extends keyof Answers>(key: Key, value: Answers[Key]): void {
    if (value === answers[key]) return;
    const cleared = Object.fromEntries((DEPENDENT[key] ?? []).map((name) => [name, undefined]));
    setAnswers((former) => ({ ...former, ...cleared, [key]: value }));
  }
  const targetOf = (state: SourceState): StateTarget =>
    answers.states?.[state.id] ?? guessState(state, sourceStates.data ?? [], states);
  const priorityOf = ({ id, priority }: SourcePriority): SourcePriority['priority'] =>
    answers.priorities?.[id] ?? priority;

  const plan: Plan | undefined =
    origin && projectId
      ? {
          ...origin,
          planeProject: { id: projectId },
          state: (sourceStates.data ?? []).map((one) => ({
            source_state: one,
            target_state: targetOf(one),
          })),
          priorityFieldId: priorityField?.id,
          priority: (priorityField?.options ?? []).map((one) => ({
            source_priority: one,
            target_priority: priorityOf(one),
          })),
          users: skipsUsers ? '' : (usersFile?.text ?? ''),
          skip_people: skipsUsers && !keepsNames,
        }
      : undefined;
  const isDone = {
    project: projectId !== undefined,
    source: origin !== undefined,
    users: skipsUsers || usersFile !== undefined,
    states: sourceStates.isSuccess,
    priorities: priorityFields.isSuccess,
    summary: false,
  };
  return {
    silo,
    tracker,
    answers,
    answer,
    workspaces,
    projects,
    sourceStates,
    priorityFields,
    workspace,
    project,
    priorityField,
    states,
    targetOf,
    priorityOf,
    isDone,
    plan,
  };
}
