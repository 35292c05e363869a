import {
  compareStates,
  Label,
  Member,
  NONE,
  priority,
  PRIORITIES,
  ProjectMember,
  State,
  type IssueFieldName,
} from '@slipway/shared-types';
import { Tag, UserRound } from 'lucide-react';
import { useMemo } from 'react';
import { useSession } from '../../../data/session-context';
import { useRows } from '../../../data/use-rows';
import type { PickerOption } from '../../../ui/picker';
import { MemberAvatar, UNKNOWN_MEMBER } from '../../members/member-avatar';
import { StateIcon } from '../../states/state-icon';
import { PriorityIcon } from './priority-icon';

/** The values of one field, for pickers, filters and group headings alike. */
export interface FieldChoices {
  /** What can be chosen now, in order. */
  offered: readonly PickerOption[];
  /** Also knows "none", and values that issues still hold but that are no longer offered. */
  describe(value: string): PickerOption;
}

function choices(
  offered: PickerOption[],
  others: PickerOption[],
  unknownLabel: string,
): FieldChoices {
  const known = new Map([...others, ...offered].map((option) => [option.value, option]));
  return { offered, describe: (value) => known.get(value) ?? { value, label: unknownLabel } };
}

function stateOption(state: State): PickerOption {
  return { value: state.id, label: state.name, icon: <StateIcon state={state} /> };
}

function labelOption({ id, name, color }: Label): PickerOption {
  const dot = <span className="m-0.75 size-2.25 rounded-full" style={{ backgroundColor: color }} />;
  return { value: id, label: name, icon: dot };
}

function memberOption({ id, display_name, first_name, last_name }: Member): PickerOption {
  const icon = <MemberAvatar userId={id} decorative />;
  return { value: id, label: display_name, keywords: [first_name, last_name], icon };
}

const PRIORITY_OPTIONS = priority.options.map((value) => ({
  value,
  label: PRIORITIES[value].name,
  icon: <PriorityIcon priority={value} />,
}));
const NO_ASSIGNEE = { value: NONE, label: 'No assignee', icon: <UserRound /> };
const NO_LABEL = { value: NONE, label: 'No label', icon: <Tag /> };

export function useFieldChoices(projectId: string): Record<IssueFieldName, FieldChoices> {
  const { userId } = useSession();
  const states = useRows(State, { project_id: projectId });
  const labels = useRows(Label, { project_id: projectId });
  const memberships = useRows(ProjectMember, { project_id: projectId });
  const members = useRows(Member);

  return useMemo(() => {
    const joined = new Set(memberships.map((membership) => membership.member_id));
    const everyone = members
      .toSorted(
        (a, b) =>
          Number(b.id === userId) - Number(a.id === userId) ||
          a.display_name.localeCompare(b.display_name),
      )
      .map(memberOption);
    const team = everyone.filter((option) => joined.has(option.value));
    const liveStates = states.filter((state) => !state.replaced_by).sort(compareStates);
    const sortedLabels = labels.toSorted((a, b) => a.name.localeCompare(b.name));
    return {
      state_id: choices(liveStates.map(stateOption), states.map(stateOption), 'Deleted state'),
      priority: choices(PRIORITY_OPTIONS, [], 'Unknown priority'),
      assignee_ids: choices(team, [...everyone, NO_ASSIGNEE], UNKNOWN_MEMBER),
      label_ids: choices(sortedLabels.map(labelOption), [NO_LABEL], 'Deleted label'),
      created_by: choices(team, everyone, UNKNOWN_MEMBER),
    };
  }, [userId, states, labels, memberships, members]);
}
