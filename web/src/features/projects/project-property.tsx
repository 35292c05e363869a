import { Member, PRIVATE_PROJECT, PUBLIC_PROJECT, type Project } from '@slipway/shared-types';
import clsx from 'clsx';
import { Box, CalendarCheck, CalendarClock, Lock, UserRound } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useRows } from '../../data/use-rows';
import { useToday } from '../../data/use-today';
import { formatDate } from '../../ui/calendar-date';
import { DatePicker } from '../../ui/date-picker';
import { Picker, type PickerOption, type PickerValue } from '../../ui/picker';
import { memberChoices } from '../members/member-choices';
import { projectStateChoices } from '../project-states/project-state-icon';
import { useProjectStates } from '../project-states/use-project-states';
import { PRIORITY_CHOICES } from './priority-choices';
import type { EditProject } from './use-project-edit';

export const PROPERTY_LABELS = {
  state_id: 'State',
  priority: 'Priority',
  project_lead: 'Lead',
  start_date: 'Start date',
  end_date: 'End date',
  network: 'Access',
};
export type PropertyName = keyof typeof PROPERTY_LABELS;

const ACCESS_CHOICES: PickerOption<Project['network']>[] = [
  { value: PUBLIC_PROJECT, label: 'Public', icon: <Box /> },
  { value: PRIVATE_PROJECT, label: 'Private', icon: <Lock /> },
];

const CHIP = 'h-6 max-w-40 gap-1.25 rounded-full border px-2 text-sm [&_.lucide]:size-3.25';
const LOOKS = {
  /** Names a property that has no value. */
  form: CHIP,
  /** Shows a property that has no value as a bare icon, to those who can give it one. */
  card: CHIP,
  cell: 'h-row w-full gap-2 px-3 -outline-offset-2',
};

interface ProjectPropertyProps {
  name: PropertyName;
  project: Pick<Project, PropertyName>;
  /** Missing for someone who may only look. */
  onEdit: EditProject | undefined;
  look: keyof typeof LOOKS;
}

/** One property of a project, which opens its picker. */
export function ProjectProperty({ name, project, onEdit, look }: ProjectPropertyProps): ReactNode {
  const states = useProjectStates();
  const members = useRows(Member);
  const today = useToday();
  const label = PROPERTY_LABELS[name];

  function shown(
    icon: ReactNode,
    text: string | undefined,
    open: (trigger: ReactElement) => ReactNode,
  ): ReactNode {
    if (!text && !onEdit) return null;
    const className = clsx(
      'inline-flex min-w-0 items-center',
      text ? 'text-second' : 'text-third',
      LOOKS[look],
    );
    const visible = text ?? (look === 'form' && label);
    const content = (
      <>
        <span aria-hidden className="flex shrink-0">
          {icon}
        </span>
        {visible && <bdi className="truncate">{visible}</bdi>}
      </>
    );
    if (!onEdit) {
      return (
        <span title={label} className={clsx(className, 'relative')}>
          <span className="sr-only">{label}: </span>
          {content}
        </span>
      );
    }
    return open(
      <button
        type="button"
        title={label}
        aria-label={`${label}: ${text ?? 'none'}`}
        className={clsx(className, 'relative hover:bg-hover')}
      >
        {content}
      </button>,
    );
  }

  function choice<Value extends PickerValue>(
    value: Value,
    options: readonly PickerOption<Value>[],
    none?: Value,
  ): ReactNode {
    const chosen = options.find((option) => option.value === value);
    return shown(chosen?.icon, value === none ? undefined : chosen?.label, (trigger) => (
      <Picker
        label={label}
        trigger={trigger}
        options={options}
        value={value}
        onChange={(next: Value) => onEdit?.({ [name]: next }, label)}
      />
    ));
  }

  if (name === 'state_id') {
    return (
      states.length > 0 && choice<string | null>(project.state_id, projectStateChoices(states))
    );
  }
  if (name === 'priority') return choice(project.priority, PRIORITY_CHOICES, 'none');
  if (name === 'network') {
    return choice(
      project.network === PUBLIC_PROJECT ? PUBLIC_PROJECT : PRIVATE_PROJECT,
      ACCESS_CHOICES,
    );
  }
  if (name === 'project_lead') {
    const offered = members.filter(({ id, is_active }) => is_active || id === project.project_lead);
    const nobody = { value: null, label: 'No lead', icon: <UserRound /> };
    return choice<string | null>(project.project_lead, [nobody, ...memberChoices(offered)], null);
  }

  const day = project[name];
  const isStart = name === 'start_date';
  return shown(
    isStart ? <CalendarClock /> : <CalendarCheck />,
    day ? formatDate(day, today) : undefined,
    (trigger) => (
      <DatePicker
        label={label}
        trigger={trigger}
        value={day}
        min={isStart ? null : project.start_date}
        max={isStart ? project.end_date : null}
        onChange={(next) => onEdit?.({ [name]: next }, label)}
      />
    ),
  );
}

const IN_A_ROW = ['state_id', 'priority', 'project_lead', 'start_date', 'end_date'] as const;

export function ProjectProperties({
  without,
  ...props
}: Omit<ProjectPropertyProps, 'name'> & { without?: PropertyName }): ReactElement {
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {IN_A_ROW.map(
        (name) => name !== without && <ProjectProperty key={name} name={name} {...props} />,
      )}
    </div>
  );
}
