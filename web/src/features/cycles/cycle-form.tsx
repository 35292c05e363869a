import {
  addDays,
  callOf,
  createCycle,
  Cycle,
  daysBetween,
  lastDayOf,
  newId,
  statusOfCycle,
  updateCycle,
} from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { CalendarDays } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { formatLongDate } from '../../ui/calendar-date';
import { DatePicker } from '../../ui/date-picker';
import { FormFooter } from '../../ui/form-dialog';
import { Field } from '../../ui/field';
import { SelectButton } from '../../ui/select';
import type { PlanFormProps } from '../planning/plan-dialogs';
import { PlanTextFields } from '../planning/plan-text-fields';
import { cycleLink } from './cycle-links';
import { useProjectDay, useTimeZone } from './use-cycle-facts';

const USUAL_DAYS = 14;
const DATE_FIELDS = [
  ['start_date', 'Start date'],
  ['end_date', 'End date'],
] as const;

type Values = Pick<Cycle, 'name' | 'description' | 'start_date' | 'end_date'>;

/** A new cycle follows the latest one, and is as long as that was planned to be. */
function useSuggestedValues(projectId: string): Values {
  const today = useProjectDay(projectId);
  const timeZone = useTimeZone(projectId);
  let start_date = today;
  let length = USUAL_DAYS;
  for (const cycle of useRows(Cycle, { project_id: projectId })) {
    const last = lastDayOf(cycle, timeZone);
    if (!cycle.start_date || !cycle.end_date || !last || last < start_date) continue;
    start_date = addDays(last, 1);
    length = daysBetween(cycle.start_date, cycle.end_date) + 1;
  }
  return { name: '', description: '', start_date, end_date: addDays(start_date, length - 1) };
}

export function CycleForm({ projectId, plan: cycle, onClose }: PlanFormProps<Cycle>): ReactElement {
  const { slug } = useSession();
  const { submit } = usePerform();
  const navigate = useNavigate();
  const today = useProjectDay(projectId);
  const timeZone = useTimeZone(projectId);
  const suggested = useSuggestedValues(projectId);
  // Only what is typed is sent, so that another person's change to the rest is kept.
  const [typed, setTyped] = useState<Partial<Values>>({});
  const values = { ...(cycle ?? suggested), ...typed };
  const set = (changes: Partial<Values>): void => setTyped({ ...typed, ...changes });
  const isOver = cycle !== undefined && statusOfCycle(cycle, today) === 'completed';

  const form = useForm(['name', 'description', 'start_date', 'end_date'], () => {
    const named = `Cycle “${values.name.trim()}”`;
    if (cycle) {
      submit(callOf(updateCycle, { id: cycle.id, patch: typed }), { label: `${named} changed` });
    } else {
      const place = { id: newId(), project_id: projectId };
      submit(callOf(createCycle, { ...place, ...suggested, ...typed }), {
        label: `${named} created`,
      });
      void navigate(cycleLink(slug, place));
    }
    onClose();
  });

  return (
    <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
      <PlanTextFields values={values} errors={form.errors} onChange={set} />
      <div className="grid gap-3 sm:grid-cols-2">
        {DATE_FIELDS.map(([field, label]) => (
          <Field key={field} label={label} error={form.errors[field]}>
            <DatePicker
              label={label}
              value={values[field]}
              min={field === 'end_date' ? values.start_date : undefined}
              onChange={(day) => set(day ? { [field]: day } : { start_date: null, end_date: null })}
              trigger={
                <SelectButton icon={<CalendarDays />} placeholder="No date" disabled={isOver}>
                  {values[field] && formatLongDate(values[field])}
                </SelectButton>
              }
            />
          </Field>
        ))}
      </div>
      <p className="text-sm text-third">
        {isOver
          ? 'The dates of a completed cycle cannot change.'
          : `It runs to the end of its last day in ${timeZone}. Without dates it is a draft.`}
      </p>
      {!isOver && values.end_date && values.end_date < today && (
        <Banner kind="warning">
          These dates are past, so the cycle will be completed. That cannot be undone.
        </Banner>
      )}
      <FormFooter form={form} action={cycle ? 'Save cycle' : 'Create cycle'} onClose={onClose} />
    </form>
  );
}
