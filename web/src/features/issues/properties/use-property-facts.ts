import { isClosedGroup, Label, Member, PRIORITIES, State } from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { useRow, useRows } from '../../../data/use-rows';
import { formatLongDate, today } from '../../../ui/calendar-date';
import { UNKNOWN_MEMBER } from '../../members/member-avatar';
import type { Property, PropertyValues } from './properties';

export interface PropertyFacts {
  state: State | undefined;
  labels: Label[];
  isOverdue: boolean;
  /** Each value in words; empty where there is none. */
  text: Record<Property, string>;
}

/** Resolves the ids that an issue holds into what is shown. */
export function usePropertyFacts(values: PropertyValues): PropertyFacts {
  const { replica } = useSession().client;
  const state = useRow(State, values.state_id);
  // Only to render again when one changes; looking up by id below is cheaper than searching these.
  useRows(Label);
  useRows(Member);

  const labels = values.label_ids.flatMap((id) => replica.get(Label, id) ?? []);
  const assignees = values.assignee_ids.map(
    (id) => replica.get(Member, id)?.display_name ?? UNKNOWN_MEMBER,
  );
  const { start_date, target_date } = values;
  const isOpen = !state || !isClosedGroup(state.group);
  return {
    state,
    labels,
    isOverdue: isOpen && target_date !== null && target_date < today(),
    text: {
      state_id: state?.name ?? '',
      priority: PRIORITIES[values.priority].name,
      assignee_ids: assignees.join(', '),
      label_ids: labels.map((label) => label.name).join(', '),
      start_date: start_date ? formatLongDate(start_date) : '',
      target_date: target_date ? formatLongDate(target_date) : '',
    },
  };
}
