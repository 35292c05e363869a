import {
  callOf,
  createRecurrence,
  newId,
  scheduleFields,
  todayIn,
  updateRecurrence,
  type Project,
  type Recurrence,
  type Schedule,
  type Template,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { useForm } from '../../data/use-form';
import { useNow } from '../../data/use-now';
import { usePerform } from '../../data/use-perform';
import { formatLongDate } from '../../ui/calendar-date';
import { DatePicker } from '../../ui/date-picker';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Select, SelectButton } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { nextDays, WEEKDAY_OPTIONS } from './schedule-words';

const scheduleSchema = z.object(scheduleFields);
const UNITS = scheduleFields.unit.options.map((value) => ({ value, label: `${value}s` }));

interface ScheduleDialogProps {
  project: Project;
  template: Template;
  /** Without one, a schedule is added. */
  recurrence?: Recurrence;
  onClose: () => void;
}

export function ScheduleDialog({
  project,
  template,
  recurrence,
  onClose,
}: ScheduleDialogProps): ReactElement {
  const { submit } = usePerform();
  const now = useNow();
  const [schedule, setSchedule] = useState<Schedule>(() =>
    scheduleSchema.parse(
      recurrence ?? {
        unit: 'week',
        interval: 1,
        weekdays: [],
        start_date: todayIn(project.timezone),
        end_date: null,
        time: '09:00',
      },
    ),
  );
  const change = (patch: Partial<Schedule>): void => setSchedule({ ...schedule, ...patch });
  const { unit, interval, weekdays, start_date, end_date, time } = schedule;
  const patch = { ...schedule, time: time.trim().padStart(5, '0') };
  const isWhole = scheduleSchema.safeParse(patch).success;

  const form = useForm(['interval', 'time', 'start_date', 'end_date'], () => {
    const call = recurrence
      ? callOf(updateRecurrence, { id: recurrence.id, patch })
      : callOf(createRecurrence, {
          id: newId(),
          project_id: project.id,
          template_id: template.id,
          ...patch,
        });
    submit(call, { label: `Schedule of “${template.name}” saved` });
    onClose();
  });

  return (
    <FormDialog title={`Repeat “${template.name}”`} action="Save schedule" {...{ form, onClose }}>
      <div className="grid grid-cols-2 gap-4">
        <TextField
          label="Every"
          inputMode="numeric"
          maxLength={3}
          error={form.errors.interval}
          value={interval || ''}
          onChange={(text) => change({ interval: Number(text.replaceAll(/\D/g, '')) })}
        />
        <Field label="Unit">
          <Select
            label="Unit"
            options={UNITS}
            value={unit}
            onChange={(next) => change({ unit: next })}
          />
        </Field>
        {unit === 'week' && (
          <Field label="On" className="col-span-2">
            <Select
              multiple
              label="On"
              placeholder="The weekday of the start"
              options={WEEKDAY_OPTIONS}
              value={weekdays}
              onChange={(days) => change({ weekdays: days })}
            />
          </Field>
        )}
        <Field label="Start" error={form.errors.start_date}>
          <DatePicker
            required
            label="Start"
            value={start_date}
            onChange={(day) => change({ start_date: day ?? start_date })}
            trigger={<SelectButton>{formatLongDate(start_date)}</SelectButton>}
          />
        </Field>
        <Field label="End" error={form.errors.end_date}>
          <DatePicker
            label="End"
            min={start_date}
            value={end_date}
            onChange={(day) => change({ end_date: day })}
            trigger={
              <SelectButton placeholder="Never">
                {end_date && formatLongDate(end_date)}
              </SelectButton>
            }
          />
        </Field>
        <TextField
          label="Time"
          hint={`In ${project.timezone}`}
          error={form.errors.time}
          value={time}
          onChange={(text) => change({ time: text })}
        />
      </div>
      {isWhole && (
        <p role="status" className="text-second">
          Next: {nextDays(patch, project.timezone, now, 3).join(' · ') || 'never, as it has ended'}
        </p>
      )}
    </FormDialog>
  );
}
