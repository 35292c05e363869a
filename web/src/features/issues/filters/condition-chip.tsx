import { useState, type ReactElement } from 'react';
import { RemovableChip } from '../../../ui/chip';
import { Menu } from '../../../ui/menu';
import { MenuRadioGroup } from '../../../ui/menu-items';
import { Popover } from '../../../ui/popover';
import { ConditionValues } from './condition-values';
import { operatorOf, operatorsOf, operatorWords, withOperator, type Condition } from './conditions';
import { dayWords } from './day-words';
import type { FilterWords } from './use-filter-words';

const MOST_NAMES = 2;
const PART_CLASS = 'rounded-xs px-0.5 hover:bg-hover hover:text-main';

interface ConditionChipProps {
  condition: Condition;
  words: FilterWords;
  onChange: (condition: Condition) => void;
}

/** A shared view may also name values of projects that the user is not in. They match nothing. */
function choiceNames({ field, values }: Condition, words: FilterWords): string[] {
  const options = values.map((value) => words.describe(field, value));
  const known = options.filter((option) => !option.isUnknown);
  return [...new Set((known.length > 0 ? known : options).map(({ label }) => label))];
}

function valueWords(condition: Condition, words: FilterWords): string {
  const { field, values, isNegated } = condition;
  const { kind } = words.fields.of(field);
  if (kind === 'text')
    return values.map((value) => `“${value}”`).join(isNegated ? ' or ' : ' and ');
  const names =
    kind === 'choice'
      ? choiceNames(condition, words)
      : kind === 'number'
        ? values
        : dayWords(values);
  const more = names.length > MOST_NAMES ? ` +${names.length - MOST_NAMES}` : '';
  return (names.slice(0, MOST_NAMES).join(' or ') || 'any') + more;
}

export function ConditionChip({
  condition,
  words,
  onChange,
}: ConditionChipProps): ReactElement | null {
  const { values } = condition;
  const field = words.fields.of(condition.field);
  const { label } = field;
  const [isOpen, setOpen] = useState(false);
  // "Is empty" turns into "is" only once there are values to go with it.
  const [pending, setPending] = useState<Condition>();
  // It stays while its picker is open, so that one value can be swapped for another.
  if (values.length === 0 && !isOpen) return null;

  const edited = (isOpen && pending) || condition;
  const operator = operatorOf(condition, field);
  const isAboutEmpty = operator.endsWith('empty') && !isOpen;

  function changeOperator(next: typeof operator): void {
    const wantsValues = operator.endsWith('empty') && !next.endsWith('empty');
    if (!wantsValues) return onChange(withOperator(condition, next));
    setPending({ ...withOperator(condition, next), values: [] });
    setOpen(true);
  }

  const operatorText = operatorWords(
    field,
    isOpen ? operatorOf({ ...edited, values: [] }, field) : operator,
  );
  return (
    <RemovableChip
      removeLabel={`Remove the ${label.toLowerCase()} filter`}
      onRemove={() => onChange({ ...condition, values: [] })}
    >
      <bdi className="max-w-24 shrink-0 truncate sm:max-w-48">{label}</bdi>{' '}
      <Menu
        trigger={
          <button
            type="button"
            aria-label={`${label} ${operatorText}`}
            className={`${PART_CLASS} shrink-0`}
          >
            {operatorText}
          </button>
        }
      >
        <MenuRadioGroup
          value={operator}
          onChange={changeOperator}
          options={operatorsOf(field).map((value) => ({
            value,
            label: operatorWords(field, value),
          }))}
        />
      </Menu>{' '}
      {!isAboutEmpty && (
        <Popover
          label={label}
          open={isOpen}
          onOpenChange={(open) => {
            setOpen(open);
            setPending(undefined);
          }}
          trigger={
            <button
              type="button"
              className={`${PART_CLASS} min-w-0 truncate font-medium text-main`}
            >
              <bdi>{valueWords(condition, words)}</bdi>
            </button>
          }
          className="w-64"
        >
          {(close) => (
            <ConditionValues
              condition={edited}
              words={words}
              onChange={(chosen) => {
                onChange({ ...edited, values: chosen });
                // With the other sign it is another chip's condition from here on.
                if (edited.isNegated !== condition.isNegated) close();
              }}
              onDone={close}
            />
          )}
        </Popover>
      )}
    </RemovableChip>
  );
}
