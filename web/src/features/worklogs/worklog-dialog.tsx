import {
  callOf,
  createWorklog,
  durationText,
  instantIn,
  invalidField,
  newId,
  readDuration,
  updateWorklog,
  type Worklog,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { dayOf, formatLongDate, today } from '../../ui/calendar-date';
import { DatePicker } from '../../ui/date-picker';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { userTimeZone } from '../../ui/locale';
import { SelectButton } from '../../ui/select';
import { TextField } from '../../ui/text-field';

interface WorklogDialogProps {
  issueId: string;
  /** Without one, time is logged. */
  worklog?: Worklog;
  onClose: () => void;
}

export function WorklogDialog({ issueId, worklog, onClose }: WorklogDialogProps): ReactElement {
  const { submit } = usePerform();
  const [opened] = useState(() => worklog?.created_at ?? new Date().toJSON());
  const [typed, setTyped] = useState(worklog ? durationText(worklog.duration) : '');
  const [description, setDescription] = useState(worklog?.description ?? '');
  const [day, setDay] = useState(dayOf(opened));

  const form = useForm(['duration', 'description'], () => {
    const duration = readDuration(typed);
    if (duration === undefined)
      throw invalidField('duration', 'Write a time such as 1h 30m, 45m or 1:30.');
    const created_at = day === dayOf(opened) ? opened : instantIn(userTimeZone(), day, '12:00');
    const patch = { duration, description, created_at };
    const call = worklog
      ? callOf(updateWorklog, { id: worklog.id, patch })
      : callOf(createWorklog, { id: newId(), issue_id: issueId, ...patch });
    submit(call, { label: `${durationText(duration)} logged` });
    onClose();
  });

  return (
    <FormDialog
      size="sm"
      title={worklog ? 'Edit logged time' : 'Log time'}
      action={worklog ? 'Save' : 'Log time'}
      {...{ form, onClose }}
    >
      <div className="grid grid-cols-2 gap-4">
        <TextField
          label="Time spent"
          placeholder="1h 30m"
          error={form.errors.duration}
          value={typed}
          onChange={setTyped}
        />
        <Field label="Date">
          <DatePicker
            required
            label="Date"
            max={today()}
            value={day}
            onChange={(next) => setDay(next ?? day)}
            trigger={<SelectButton>{formatLongDate(day)}</SelectButton>}
          />
        </Field>
      </div>
      <TextField
        label="What was done (optional)"
        error={form.errors.description}
        value={description}
        onChange={setDescription}
      />
    </FormDialog>
  );
}
