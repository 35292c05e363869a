import {
  Cycle,
  EstimatePoint,
  fields,
  ISSUE_FIELDS,
  IssueType,
  Label,
  Module,
  NONE,
  Project,
  State,
  type Entity,
  type GroupEdit,
  type Issue,
  type Row,
} from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { Button } from '../../../ui/button';
import { formatLongDate } from '../../../ui/calendar-date';
import { DatePanel } from '../../../ui/date-picker';
import { PickerList, type PickerOption } from '../../../ui/picker-list';
import { toast } from '../../../ui/toast';
import { useIssueActions } from '../use-issue-actions';
import {
  isListProperty,
  LIST_OUTCOMES,
  PROPERTIES,
  SINGLE_OUTCOMES,
  type Property,
} from './properties';
import { useFieldChoices } from './use-field-choices';

interface BulkPanelProps<Field = Property> {
  issues: readonly Issue[];
  property: Field;
  onDone: () => void;
}

/** The properties whose values are each project's own. */
const PER_PROJECT: Partial<Record<Property, Entity<Row & { project_id: string }>>> = {
  state_id: State,
  label_ids: Label,
  cycle_id: Cycle,
  module_ids: Module,
  estimate_point: EstimatePoint,
  type_id: IssueType,
};

type DateField = 'start_date' | 'target_date';

/** The picker of one property for several issues. It shows how many of them have each value. */
export function BulkPanel({ property, ...panel }: BulkPanelProps): ReactElement {
  const isDate = property === 'start_date' || property === 'target_date';
  return isDate ? (
    <BulkDate {...panel} property={property} />
  ) : (
    <BulkChoice {...panel} property={property} />
  );
}

function BulkDate({ issues, property, onDone }: BulkPanelProps<DateField>): ReactElement {
  const actions = useIssueActions();
  const { label } = PROPERTIES[property];
  const isStart = property === 'start_date';
  const days = new Set(issues.map((issue) => issue[property]));
  const [shared = null] = days.size === 1 ? days : [];
  const limits = issues
    .flatMap((issue) => (isStart ? issue.target_date : issue.start_date) ?? [])
    .sort();

  function set(day: string | null): void {
    const outcome = day
      ? `${isStart ? 'start' : 'are due'} ${formatLongDate(day)}`
      : `have no ${label.toLowerCase()}`;
    actions.editAll(issues, () => ({ patch: { [property]: day } }), outcome);
  }
  function clear(): void {
    onDone();
    set(null);
  }

  return (
    <>
      <DatePanel
        label={label}
        value={shared}
        min={isStart ? null : limits.at(-1)}
        max={isStart ? limits[0] : null}
        onChange={set}
        onDone={onDone}
      />
      {days.size > 1 && (
        <div className="flex items-center justify-between border-t p-1 ps-3 text-sm text-second">
          The dates differ
          <Button variant="ghost" size="sm" onClick={clear}>
            Clear all
          </Button>
        </div>
      )}
    </>
  );
}

function BulkChoice({
  issues,
  property,
  onDone,
}: BulkPanelProps<Exclude<Property, DateField>>): ReactElement {
  const { replica } = useSession().client;
  const actions = useIssueActions();
  const projectIds = [...new Set(issues.map((issue) => issue.project_id))];
  const { assignable, describe } = useFieldChoices(projectIds)[property];
  const { label, command } = PROPERTIES[property];
  const owner = PER_PROJECT[property];
  const isPerProject = owner !== undefined;
  const isSingle = !isListProperty(property);
  const none = isSingle && ISSUE_FIELDS[property].canBeEmpty ? [NONE] : [];

  // Those of one name in several projects make one option.
  const holders = new Map<string, number>();
  for (const id of issues.flatMap((issue) => issue[property] ?? NONE))
    holders.set(id, (holders.get(id) ?? 0) + 1);
  const alike = new Map<PickerOption, string[]>();
  for (const id of new Set([...none, ...assignable.map(({ value }) => value), ...holders.keys()])) {
    const option = describe(id);
    const twin =
      isPerProject &&
      projectIds.length > 1 &&
      [...alike.keys()].find((other) => fields.isSameName(other.label, option.label));
    if (twin) alike.get(twin)?.push(id);
    else alike.set(option, [id]);
  }
  const rows = [...alike].map(([option, ids]) => {
    const count = ids.reduce((sum, id) => sum + (holders.get(id) ?? 0), 0);
    const isMixed = count > 0 && count < issues.length;
    return {
      ...option,
      ids,
      count,
      isMixed,
      hint: isMixed ? `${count} of ${issues.length}` : undefined,
    };
  });
  const shared = rows.filter(({ count }) => count >= issues.length).map(({ value }) => value);

  function apply(value: string, change: 'add' | 'remove'): void {
    const { ids = [], label: name = '' } = rows.find((row) => row.value === value) ?? {};
    const noun = ISSUE_FIELDS[property].label.toLowerCase();
    if (value === NONE) {
      return actions.editAll(
        issues,
        () => ({ patch: { [property]: null } }),
        `left with no ${noun}`,
      );
    }
    const idIn = (projectId: string): string | undefined =>
      owner ? ids.find((id) => replica.get(owner, id)?.project_id === projectId) : value;
    const lacking = change === 'add' && projectIds.find((projectId) => !idIn(projectId));
    if (lacking) {
      const detail = `${replica.get(Project, lacking)?.name} has no ${noun} named “${name}”.`;
      return void toast({ kind: 'error', message: 'Nothing was changed', detail });
    }
    if (!isListProperty(property)) {
      const outcome = `${SINGLE_OUTCOMES[property]} ${name}`;
      return actions.editAll(
        issues,
        (issue) => ({ patch: { [property]: idIn(issue.project_id) } }),
        outcome,
      );
    }
    const editOf = (issue: Issue): GroupEdit => ({
      [change]: { [property]: change === 'add' ? [idIn(issue.project_id)] : ids },
    });
    actions.editAll(issues, editOf, `${LIST_OUTCOMES[property][change]} ${name}`);
  }

  const list = { label, options: rows, searchPlaceholder: `${command}…`, onDone };
  if (isSingle) {
    return <PickerList {...list} value={shared[0]} onChange={(value) => apply(value, 'add')} />;
  }
  return (
    <PickerList
      {...list}
      multiple
      value={shared}
      onChange={(_values, { value, selected }) => apply(value, selected ? 'add' : 'remove')}
    />
  );
}
