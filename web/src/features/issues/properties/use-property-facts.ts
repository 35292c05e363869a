import {
  Cycle,
  Estimate,
  EstimatePoint,
  estimateText,
  isClosedGroup,
  IssueType,
  Label,
  Member,
  Module,
  PRIORITIES,
  Project,
  State,
  type Entity,
  type Row,
} from '@slipway/shared-types';
import { useMemo } from 'react';
import { useRows } from '../../../data/use-rows';
import { useToday } from '../../../data/use-today';
import { formatLongDate } from '../../../ui/calendar-date';
import { UNKNOWN_MEMBER } from '../../members/member-avatar';
import type { Property, PropertyValues } from './properties';

export interface PropertyFacts {
  state: State | undefined;
  type: IssueType | undefined;
  labels: Label[];
  isOverdue: boolean;
  /** Each value in words; empty where there is none. */
  text: Record<Property, string>;
}

/** What the values of an issue refer to. */
export interface References {
  states: ReadonlyMap<string, State>;
  types: ReadonlyMap<string, IssueType>;
  labels: ReadonlyMap<string, Label>;
  members: ReadonlyMap<string, Member>;
  /** The names of the cycles, modules and estimates whose feature is on. */
  planNames: ReadonlyMap<string, string>;
  today: string;
}

export function useRowsById<R extends Row>(entity: Entity<R>): ReadonlyMap<string, R> {
  const rows = useRows(entity);
  return useMemo(() => new Map(rows.map((row) => [row.id, row])), [rows]);
}

function usePlanNames(): ReadonlyMap<string, string> {
  const projects = useRowsById(Project);
  const estimates = useRowsById(Estimate);
  const cycles = useRows(Cycle);
  const modules = useRows(Module);
  const points = useRows(EstimatePoint);
  return useMemo(() => {
    const named = [
      ...cycles.filter((row) => projects.get(row.project_id)?.cycle_view),
      ...modules.filter((row) => projects.get(row.project_id)?.module_view),
      ...points
        .filter((point) => estimates.get(point.estimate_id)?.last_used)
        .map(({ id, type, value }) => ({ id, name: estimateText(type, value) })),
    ];
    return new Map(named.map(({ id, name }) => [id, name]));
  }, [projects, estimates, cycles, modules, points]);
}

export function useReferences(): References {
  const states = useRowsById(State);
  const types = useRowsById(IssueType);
  const labels = useRowsById(Label);
  const members = useRowsById(Member);
  const today = useToday();
  const planNames = usePlanNames();
  return useMemo(
    () => ({ states, types, labels, members, planNames, today }),
    [states, types, labels, members, planNames, today],
  );
}

/** Due today or earlier, and neither completed nor cancelled. */
export function isOverdue(
  { state_id, target_date }: Pick<PropertyValues, 'state_id' | 'target_date'>,
  { states, today }: Pick<References, 'states' | 'today'>,
): boolean {
  const state = states.get(state_id);
  const isOpen = !state || !isClosedGroup(state.group);
  return isOpen && target_date !== null && target_date <= today;
}

/** Resolves the ids that an issue holds into what is shown. */
export function factsOf(values: PropertyValues, references: References): PropertyFacts {
  const state = references.states.get(values.state_id);
  const labels = values.label_ids.flatMap((id) => references.labels.get(id) ?? []);
  const assignees = values.assignee_ids.map(
    (id) => references.members.get(id)?.display_name ?? UNKNOWN_MEMBER,
  );
  const { start_date, target_date } = values;
  const { planNames } = references;
  const type = references.types.get(values.type_id ?? '');
  return {
    state,
    type,
    labels,
    isOverdue: isOverdue(values, references),
    text: {
      type_id: type?.name ?? '',
      state_id: state?.name ?? '',
      priority: PRIORITIES[values.priority].name,
      assignee_ids: assignees.join(', '),
      label_ids: labels.map((label) => label.name).join(', '),
      start_date: start_date ? formatLongDate(start_date) : '',
      target_date: target_date ? formatLongDate(target_date) : '',
      cycle_id: planNames.get(values.cycle_id ?? '') ?? '',
      module_ids: values.module_ids.flatMap((id) => planNames.get(id) ?? []).join(', '),
      estimate_point: planNames.get(values.estimate_point ?? '') ?? '',
    },
  };
}

/** For one issue. A list calls `useReferences` once, and `factsOf` for each of its issues. */
export function usePropertyFacts(values: PropertyValues): PropertyFacts {
  return factsOf(values, useReferences());
}
