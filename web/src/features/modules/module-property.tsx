import type { ModuleStatus } from '@slipway/shared-types';
import clsx from 'clsx';
import { CalendarCheck, CalendarClock, UserRound, UsersRound } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useToday } from '../../data/use-today';
import { formatDate } from '../../ui/calendar-date';
import { DatePicker } from '../../ui/date-picker';
import { Picker } from '../../ui/picker';
import { MemberAvatars } from '../members/member-avatar';
import { isOverdue, STATUS_CHOICES, STATUS_LOOKS } from './module-status';
import type { EditModule, ModuleValues } from './use-module-actions';
import { usePeopleChoices } from './use-people-choices';

export const PROPERTY_LABELS: Record<keyof ModuleValues, string> = {
  status: 'Status',
  lead_id: 'Lead',
  member_ids: 'Members',
  start_date: 'Start date',
  target_date: 'Due date',
};
export const PROPERTY_NAMES = Object.keys(PROPERTY_LABELS) as (keyof ModuleValues)[];

const CHIP = 'h-6 gap-1.25 rounded-full border px-2 text-sm [&_.lucide]:size-3.25';
const LOOKS = {
  /** Beside its label. */
  field: 'h-7 gap-2 rounded-md px-2',
  /** Names a property that has no value. */
  form: CHIP,
  /** Shows a property that has no value as a bare icon, to those who can give it one. */
  chip: CHIP,
  icon: 'size-6 shrink-0 justify-center rounded-md',
};

interface ModulePropertyProps {
  name: keyof ModuleValues;
  module: ModuleValues & { project_id: string };
  /** Missing for someone who may only look. */
  onEdit: EditModule | undefined;
  look: keyof typeof LOOKS;
}

interface Face {
  icon: ReactNode;
  text: string | undefined;
  /** The icon says as much as the text would. */
  isTold?: boolean;
  isLate?: boolean;
  picker(trigger: ReactElement, edit: EditModule): ReactElement;
}

function useFace({ name, module }: ModulePropertyProps): Face {
  const people = usePeopleChoices(module.project_id);
  const today = useToday();
  const label = PROPERTY_LABELS[name];
  if (name === 'status') {
    const { icon, label: text } = STATUS_LOOKS[module.status];
    const picker: Face['picker'] = (trigger, edit) => (
      <Picker<ModuleStatus>
        {...{ label, trigger }}
        options={STATUS_CHOICES}
        value={module.status}
        onChange={(status) => edit({ status })}
      />
    );
    return { icon, text, picker };
  }
  if (name === 'lead_id') {
    const lead = people.find(({ value }) => value === module.lead_id);
    const picker: Face['picker'] = (trigger, edit) => (
      <Picker<string | null>
        {...{ label, trigger }}
        options={[{ value: null, label: 'No lead', icon: <UserRound /> }, ...people]}
        value={module.lead_id}
        onChange={(lead_id) => edit({ lead_id })}
      />
    );
    return { icon: lead?.icon ?? <UserRound />, text: lead?.label, picker };
  }
  if (name === 'member_ids') {
    const ids = module.member_ids;
    const names = people.filter(({ value }) => ids.includes(value)).map((person) => person.label);
    const picker: Face['picker'] = (trigger, edit) => (
      <Picker
        multiple
        {...{ label, trigger }}
        options={people}
        value={ids}
        onChange={(member_ids, change) => edit({ member_ids }, change)}
      />
    );
    const icon = ids.length > 0 ? <MemberAvatars userIds={ids} size="xs" /> : <UsersRound />;
    return { icon, text: names.join(', ') || undefined, isTold: ids.length > 0, picker };
  }
  const day = module[name];
  const isStart = name === 'start_date';
  return {
    icon: isStart ? <CalendarClock /> : <CalendarCheck />,
    text: day ? formatDate(day, today) : undefined,
    isLate: !isStart && isOverdue(module, today),
    picker: (trigger, edit) => (
      <DatePicker
        {...{ label, trigger }}
        value={day}
        min={isStart ? null : module.start_date}
        max={isStart ? module.target_date : null}
        onChange={(next) => edit({ [name]: next })}
      />
    ),
  };
}

/** One property of a module, which opens its picker. */
export function ModuleProperty(props: ModulePropertyProps): ReactElement | null {
  const { name, onEdit, look } = props;
  const { icon, text, isTold, isLate, picker } = useFace(props);
  if (!text && !onEdit && look !== 'field') return null;

  const label = PROPERTY_LABELS[name];
  const whole = `${label}: ${text ?? 'None'}${isLate ? ', overdue' : ''}`;
  const visible = {
    field: text ?? 'None',
    form: text ?? label,
    chip: !isTold && text,
    icon: undefined,
  }[look];
  const className = clsx(
    'relative inline-flex max-w-full min-w-0 items-center',
    isLate ? 'text-danger' : text ? look !== 'field' && 'text-second' : 'text-third',
    LOOKS[look],
  );
  const content = (
    <>
      <span aria-hidden className="flex shrink-0">
        {icon}
      </span>
      {visible && (
        <bdi aria-hidden className="truncate">
          {visible}
        </bdi>
      )}
      <span className="sr-only">{whole}</span>
    </>
  );
  if (!onEdit) {
    return (
      <span title={whole} className={className}>
        {content}
      </span>
    );
  }
  return picker(
    <button type="button" title={whole} className={clsx(className, 'hover:bg-hover')}>
      {content}
    </button>,
    onEdit,
  );
}
