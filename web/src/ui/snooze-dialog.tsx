import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from './button';
import { addCalendarDays, formatLongDate, today } from './calendar-date';
import { DatePicker } from './date-picker';
import { Dialog } from './dialog';
import { Field } from './field';
import { PickerList } from './picker-list';
import { Select, SelectButton } from './select';

const DAY_MS = 86_400_000;
const CUSTOM = 'custom';
const DURATIONS = [
  { value: '1', label: '1 day' },
  { value: '3', label: '3 days' },
  { value: '5', label: '5 days' },
  { value: '7', label: '1 week' },
  { value: '14', label: '2 weeks' },
  { value: CUSTOM, label: 'Custom…' },
];

const HALF_HOURS = Array.from({ length: 48 }, (_, index) => {
  const [hour, minutes] = [Math.floor(index / 2), index % 2 === 0 ? '00' : '30'];
  const label = `${hour % 12 || 12}:${minutes} ${hour < 12 ? 'AM' : 'PM'}`;
  return { value: `${String(hour).padStart(2, '0')}:${minutes}`, label };
});

interface SnoozeDialogProps {
  onSnooze(till: Date): void;
  onClose(): void;
}

function CustomTime({ onSnooze, onClose }: SnoozeDialogProps): ReactElement {
  const [day, setDay] = useState(() => addCalendarDays(today(), 1));
  const [time, setTime] = useState('09:00');
  const [problem, setProblem] = useState('');

  function submit(event: FormEvent): void {
    event.preventDefault();
    const till = new Date(`${day}T${time}`);
    if (till.getTime() <= Date.now())
      return setProblem('That time has passed. Choose a later one.');
    onSnooze(till);
    onClose();
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-2 gap-4">
      <Field label="Day">
        <DatePicker
          label="Day"
          required
          min={today()}
          value={day}
          onChange={(chosen) => chosen && setDay(chosen)}
          trigger={<SelectButton>{formatLongDate(day)}</SelectButton>}
        />
      </Field>
      <Field label="Time" error={problem}>
        <Select label="Time" options={HALF_HOURS} value={time} onChange={setTime} />
      </Field>
      <div className="col-span-2 flex justify-end gap-2">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary">
          Snooze
        </Button>
      </div>
    </form>
  );
}

/** Asks how long to put something away for. */
export function SnoozeDialog({ onSnooze, onClose }: SnoozeDialogProps): ReactElement {
  const [isCustom, setCustom] = useState(false);
  function choose(days: string): void {
    if (days === CUSTOM) return setCustom(true);
    onSnooze(new Date(Date.now() + Number(days) * DAY_MS));
    onClose();
  }
  return (
    <Dialog
      key={String(isCustom)}
      open
      bare={!isCustom}
      size="sm"
      title={isCustom ? 'Snooze until' : 'Snooze'}
      onOpenChange={onClose}
    >
      {isCustom ? (
        <CustomTime onSnooze={onSnooze} onClose={onClose} />
      ) : (
        <PickerList label="Snooze for" options={DURATIONS} value="" onChange={choose} />
      )}
    </Dialog>
  );
}
