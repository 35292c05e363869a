import {
  isPropertyField,
  LIMITS,
  ME,
  NONE,
  RULE_FIELDS,
  type RuleAction,
  type RuleField,
} from '@slipway/shared-types';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { Input } from '../../ui/input';
import type { PickerOption } from '../../ui/picker';
import { Select } from '../../ui/select';
import { Textarea } from '../../ui/textarea';
import { FieldIcon } from '../issues/filters/new-condition';
import type { FilterWords } from '../issues/filters/use-filter-words';

const VERBS = { set: 'Set', add: 'Add', remove: 'Remove' } as const;

export function ruleFieldsOf(words: FilterWords): RuleField[] {
  return [...RULE_FIELDS, ...words.fields.names.filter(isPropertyField)].filter(words.isOffered);
}

/** What a rule does in one step, without its values: "Set priority". */
export function actionName(
  { action, field }: Omit<RuleAction, 'values'>,
  words: FilterWords,
): string {
  if (action === 'comment') return 'Add a comment';
  if (action === 'archive' || !field) return 'Archive the issue';
  const { label, property } = words.fields.of(field);
  return `${VERBS[action]} ${property ? label : label.toLowerCase()}`;
}

export function valueOption(field: RuleField, value: string, words: FilterWords): PickerOption {
  const { kind } = words.fields.of(field);
  if (kind === 'day') return { value, label: value === '0' ? 'that day' : `${value} days later` };
  if (kind !== 'choice') return { value, label: value };
  const option = words.describe(field, value);
  return value === ME ? { ...option, label: 'Whoever set it off' } : option;
}

function kindsOf(words: FilterWords): Omit<RuleAction, 'values'>[] {
  const ofFields = ruleFieldsOf(words).flatMap((field) => {
    const verbs = words.fields.of(field).isList
      ? (['add', 'remove', 'set'] as const)
      : (['set'] as const);
    return verbs.map((action) => ({ action, field }));
  });
  return [...ofFields, { action: 'comment' }, { action: 'archive' }];
}

interface ActionRowProps {
  action: RuleAction;
  words: FilterWords;
  onChange: (action: RuleAction) => void;
  onRemove: (() => void) | undefined;
}

function ActionValues({ action, words, onChange }: ActionRowProps): ReactElement | null {
  const { field, values } = action;
  const set = (next: string[]): void => onChange({ ...action, values: next });
  const typing = {
    value: values[0] ?? '',
    maxLength: LIMITS.summary,
    onChange: ({ target }: { target: { value: string } }) =>
      set(target.value ? [target.value] : []),
  };
  if (action.action === 'comment') return <Textarea aria-label="Comment" {...typing} />;
  if (!field) return null;
  const { kind, isList, canBeEmpty } = words.fields.of(field);
  if (kind !== 'choice') {
    return (
      <label className="flex items-center gap-2 whitespace-nowrap text-second">
        <Input aria-label="Value" placeholder="Empty clears it" {...typing} />
        {kind === 'day' && 'days later'}
      </label>
    );
  }
  const keys = [...words.offered(field).map(({ value }) => value), ...values];
  const options = [...new Set(keys)]
    .filter((key) => !isList || key !== NONE)
    .map((key) => valueOption(field, key, words));
  if (isList)
    return <Select multiple label="Value" options={options} value={values} onChange={set} />;
  const value = values[0] ?? (canBeEmpty ? NONE : undefined);
  return (
    <Select
      label="Value"
      options={options}
      value={value}
      onChange={(key) => set(key === NONE ? [] : [key])}
    />
  );
}

export function ActionRow(props: ActionRowProps): ReactElement {
  const { action, words, onChange, onRemove } = props;
  const kinds = kindsOf(words);
  const options = kinds.map((kind, value) => ({
    value,
    label: actionName(kind, words),
    icon: kind.field && <FieldIcon field={kind.field} words={words} />,
  }));
  return (
    <li className="flex items-start gap-1.5">
      <div className="grid min-w-0 flex-1 gap-1.5 sm:grid-cols-2">
        <Select
          label="Change"
          options={options}
          value={kinds.findIndex(
            (kind) => kind.action === action.action && kind.field === action.field,
          )}
          onChange={(at) =>
            onChange({
              action: 'archive',
              ...kinds[at],
              values: kinds[at]?.field === action.field ? action.values : [],
            })
          }
        />
        <ActionValues {...props} />
      </div>
      {onRemove && (
        <IconButton label="Remove this change" className="mt-0.5" onClick={onRemove}>
          <X />
        </IconButton>
      )}
    </li>
  );
}
