import {
  fieldOfProperty,
  Issue,
  kindOf,
  LIMITS,
  NONE,
  readValue,
  whyUnfit,
  type GroupEdit,
  type IssueProperty,
} from '@slipway/shared-types';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useSession } from '../../data/session-context';
import { DatePanel } from '../../ui/date-picker';
import { Input } from '../../ui/input';
import { isComposing } from '../../ui/keyboard';
import { PickerList, type PickerOption } from '../../ui/picker-list';
import { Textarea } from '../../ui/textarea';
import { useFieldChoices } from '../issues/properties/use-field-choices';
import { issueOption } from './use-custom-choices';
import { valueName } from './value-text';

interface ValuePanelProps {
  property: IssueProperty;
  /** The values of each issue that is being edited. */
  lists: readonly (readonly string[])[];
  /** `outcome` ends a sentence about the issues: "set to Severity High". */
  onEdit: (edit: GroupEdit, outcome: string) => void;
  onDone: () => void;
}

interface PartProps extends ValuePanelProps {
  /** The values that all of them have. */
  shared: readonly string[];
  set: (value: string | null) => void;
}

/** The editor of one custom property, for one issue or several, or for one that is being written. */
export function ValuePanel(props: ValuePanelProps): ReactElement {
  const { property, lists, onEdit, onDone } = props;
  const { replica } = useSession().client;
  const name = property.display_name;
  const shared = (lists[0] ?? []).filter((value) => lists.every((list) => list.includes(value)));

  function set(value: string | null): void {
    const patch = { property_values: { [property.id]: value === null ? [] : [value] } };
    onEdit(
      { patch },
      value === null
        ? `left with no ${name}`
        : `set to ${name} ${valueName(replica, property, value)}`,
    );
  }

  const kind = kindOf(property);
  if (kind === 'DATETIME') {
    return <DatePanel label={name} value={shared[0] ?? null} onChange={set} onDone={onDone} />;
  }
  const Part = kind === 'TEXT' || kind === 'DECIMAL' ? TypedValue : ChosenValue;
  return <Part {...props} shared={shared} set={set} />;
}

function ChosenValue({ property, lists, shared, set, onEdit, onDone }: PartProps): ReactElement {
  const { replica } = useSession().client;
  const { id, project_id, display_name: name, is_multi } = property;
  const { assignable, describe } = useFieldChoices(project_id).of(fieldOfProperty(property));
  const [issues] = useState(() =>
    (kindOf(property) === 'ISSUE' ? replica.list(Issue, { where: { project_id } }) : [])
      .toSorted((a, b) => b.sequence_id - a.sequence_id)
      .map((issue) => issueOption(replica, property, issue.id)),
  );
  const offered = [...assignable, ...issues];
  const held = [...new Set(lists.flat())];
  const leftOver = held.filter((value) => !offered.some((option) => option.value === value));
  const options: PickerOption[] = [...offered, ...leftOver.map(describe)].map((option) =>
    held.includes(option.value) ? { ...option, isMixed: !shared.includes(option.value) } : option,
  );
  const list = { label: name, searchPlaceholder: `${name}…`, onDone };

  if (!is_multi) {
    const none = property.is_required ? [] : [describe(NONE)];
    return (
      <PickerList
        {...list}
        options={[...none, ...options]}
        value={held.length === 0 ? NONE : shared[0]}
        onChange={(value) => set(value === NONE ? null : value)}
      />
    );
  }
  return (
    <PickerList
      {...list}
      multiple
      options={options}
      value={shared}
      onChange={(_values, { value, selected }) =>
        onEdit(
          { [selected ? 'add' : 'remove']: { property_values: { [id]: [value] } } },
          `${selected ? 'given' : 'no longer given'} ${name} ${describe(value).label}`,
        )
      }
    />
  );
}

/** What is typed is kept on Enter, and also when the panel closes in any way but Esc. */
function TypedValue({ property, shared, set, onDone }: PartProps): ReactElement {
  const { replica } = useSession().client;
  const [first] = useState(shared[0] ?? '');
  const [text, setText] = useState(first);
  const [error, setError] = useState<string>();
  const isSettled = useRef(false);
  const isLong = property.settings.display_format === 'multi-line';

  function save(): boolean {
    const value = text.trim() ? readValue(replica, property, text) : null;
    if (value === undefined) return false;
    if (text !== first && !isSettled.current) set(value);
    isSettled.current = text !== first;
    return true;
  }
  const onClosed = useEffectEvent(save);
  useEffect(() => {
    const noteEscape = ({ key }: globalThis.KeyboardEvent): void => {
      if (key === 'Escape') isSettled.current = true;
    };
    window.addEventListener('keydown', noteEscape, true);
    return () => {
      window.removeEventListener('keydown', noteEscape, true);
      onClosed();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event) || (isLong && event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
    if (save()) onDone();
    else setError(whyUnfit(property, text));
  }

  const Control = isLong ? Textarea : Input;
  return (
    <div className="flex flex-col gap-1.5 p-2">
      <Control
        autoFocus
        aria-label={property.display_name}
        aria-invalid={error !== undefined}
        inputMode={property.property_type === 'DECIMAL' ? 'decimal' : 'text'}
        maxLength={LIMITS.summary}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setError(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      <p role={error && 'alert'} className={error ? 'text-sm text-danger' : 'text-sm text-second'}>
        {error ?? (isLong ? 'Enter saves, Shift Enter breaks the line.' : 'Enter saves.')}
      </p>
    </div>
  );
}
