import {
  compareStates,
  isPropertyField,
  Label,
  labelTree,
  ME,
  Member,
  NONE,
  PRIORITIES,
  priority,
  Project,
  ProjectMember,
  State,
  STATE_GROUPS,
  stateGroup,
  type BuiltInGroupField,
  type FieldCatalog,
  type FieldName,
  type LabelNode,
} from '@slipway/shared-types';
import { Tag, UserRound } from 'lucide-react';
import { useMemo } from 'react';
import { useSession } from '../../../data/session-context';
import { useRows } from '../../../data/use-rows';
import type { PickerOption } from '../../../ui/picker';
import { MemberAvatar, UNKNOWN_MEMBER } from '../../members/member-avatar';
import { ProjectIcon } from '../../projects/project-icon';
import { StateIcon } from '../../states/state-icon';
import { useCustomChoices } from '../../issue-types/use-custom-choices';
import { choices, type FieldChoices } from './field-choices';
import { PriorityIcon } from './priority-icon';
import { usePlanningChoices } from './use-planning-choices';

export type ChoiceField =
  Exclude<BuiltInGroupField, 'target_date'> | 'mention_ids' | 'subscriber_ids';
export interface Choices extends Record<ChoiceField, FieldChoices> {
  fields: FieldCatalog;
  /** For any field that has values to choose from or to group by. */
  of(field: FieldName): FieldChoices;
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

const NOBODY = { ...NO_ASSIGNEE, label: 'Nobody' };

function projectOption(project: Project): PickerOption {
  const { id, name, identifier } = project;
  return { value: id, label: name, hint: identifier, icon: <ProjectIcon project={project} /> };
}

function stateGroupOptions(states: readonly State[]): PickerOption[] {
  return stateGroup.options.map((value) => {
    const { name, color } = STATE_GROUPS[value];
    const state = states.find(({ group }) => group === value);
    return { value, label: name, icon: state && <StateIcon state={{ ...state, color }} /> };
  });
}

/** For several projects, a state or a label has its project's identifier as its `hint`; in one, a label has its parent's name. */
export function useFieldChoices(projectIds: string | readonly string[]): Choices {
  const { userId } = useSession();
  const idText = [projectIds].flat().join();
  const allProjects = useRows(Project);
  const allStates = useRows(State);
  const allLabels = useRows(Label);
  const memberships = useRows(ProjectMember);
  const members = useRows(Member);
  const planning = usePlanningChoices(idText);
  const custom = useCustomChoices(idText);

  return useMemo(() => {
    const ids = new Set(idText.split(','));
    const isInScope = (row: { project_id: string }): boolean => ids.has(row.project_id);
    const byName = (a: { name: string }, b: { name: string }): number =>
      a.name.localeCompare(b.name);
    const projects = allProjects.filter(({ id }) => ids.has(id)).sort(byName);
    const hints = new Map(
      ids.size > 1 ? projects.map(({ id, identifier }) => [id, identifier]) : [],
    );
    const ofState = (state: State): PickerOption => ({
      ...stateOption(state),
      hint: hints.get(state.project_id),
    });
    const ofLabel = ({ label, ancestors }: LabelNode): PickerOption => ({
      ...labelOption(label),
      hint: hints.get(label.project_id) ?? ancestors.at(-1)?.name,
    });

    const joined = new Set(memberships.filter(isInScope).map(({ member_id }) => member_id));
    const everyone = members
      .toSorted(
        (a, b) =>
          Number(b.id === userId) - Number(a.id === userId) ||
          a.display_name.localeCompare(b.display_name),
      )
      .map(memberOption);
    const team = everyone.filter((option) => joined.has(option.value));
    const meanings = { [ME]: [userId] };
    const people = { ...choices(team, [...everyone, NOBODY], UNKNOWN_MEMBER), meanings };
    const states = allStates.filter(isInScope).sort(compareStates);
    const liveStates = states.filter((state) => !state.replaced_by);
    const labels = labelTree(allLabels.filter(isInScope));
    const builtIn = {
      ...planning,
      type_id: custom.type_id,
      state_id: choices(liveStates.map(ofState), states.map(ofState), 'Unknown state'),
      state_group: choices(stateGroupOptions(liveStates), [], 'Deleted state'),
      priority: choices(PRIORITY_OPTIONS, [], 'Unknown priority'),
      assignee_ids: { ...choices(team, [...everyone, NO_ASSIGNEE], UNKNOWN_MEMBER), meanings },
      label_ids: choices(labels.map(ofLabel), [NO_LABEL], 'Unknown label'),
      created_by: people,
      mention_ids: people,
      subscriber_ids: people,
      project_id: choices(projects.map(projectOption), [], 'Unknown project'),
    };
    const of = (field: FieldName): FieldChoices =>
      isPropertyField(field) ? custom.ofProperty(field, people) : builtIn[field as ChoiceField];
    return { ...builtIn, fields: custom.fields, of };
  }, [userId, idText, allProjects, allStates, allLabels, memberships, members, planning, custom]);
}
