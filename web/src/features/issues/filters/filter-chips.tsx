import { MOST_IN_GROUP, propertyFieldsIn, type IssueFilter } from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { Fragment, useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { Popover } from '../../../ui/popover';
import { ConditionChip } from './condition-chip';
import { conditionIn, replaceCondition } from './conditions';
import { NewCondition } from './new-condition';
import type { FilterWords } from './use-filter-words';

interface FilterChipsProps {
  filter: IssueFilter;
  words: FilterWords;
  onChange: (filter: IssueFilter) => void;
  /** An or-group that is being begun, and the place that it will have. */
  newGroup?: { index: number; onEnd(): void };
}

/** A chip for each condition of a filter, and a box for each of its or-groups. */
export function FilterChips({ filter, words, onChange, newGroup }: FilterChipsProps): ReactElement {
  const named = new Set([...words.fields.names, ...propertyFieldsIn({ ...filter, ...filter.not })]);
  const conditions = [...named].flatMap((field) =>
    [false, true].map((isNegated) => conditionIn(filter, field, isNegated)),
  );
  const stored = filter.any_of ?? [];
  const groups = newGroup?.index === stored.length ? [...stored, []] : stored;
  return (
    <>
      {conditions.map((condition) => (
        <ConditionChip
          key={`${condition.field} ${condition.isNegated}`}
          condition={condition}
          words={words}
          onChange={(next) => onChange(replaceCondition(filter, condition, next))}
        />
      ))}
      {groups.map((group, index) => (
        <OrGroup
          key={index}
          group={group}
          words={words}
          onChange={(next) => onChange({ ...filter, any_of: groups.with(index, next) })}
          onClosed={newGroup?.onEnd}
        />
      ))}
    </>
  );
}

interface OrGroupProps {
  group: readonly IssueFilter[];
  words: FilterWords;
  onChange: (group: readonly IssueFilter[]) => void;
  onClosed: (() => void) | undefined;
}

function OrGroup({ group, words, onChange, onClosed }: OrGroupProps): ReactElement {
  const [isAdding, setAdding] = useState(group.length === 0);
  const trigger = (
    <Button
      size="sm"
      variant="ghost"
      icon={<Plus size={12} />}
      aria-label="Or another condition"
      className="h-6.5!"
    >
      or
    </Button>
  );
  return (
    <span
      role="group"
      aria-label="Any of"
      className="-my-0.5 inline-flex max-w-full flex-wrap items-center gap-1 rounded-lg border border-dashed border-line-strong p-0.5 text-sm text-second"
    >
      {group.map((alternative, index) => (
        <Fragment key={index}>
          {index > 0 && <span className="px-0.5">or</span>}
          <FilterChips
            filter={alternative}
            words={words}
            onChange={(next) => onChange(group.with(index, next))}
          />
        </Fragment>
      ))}
      {(isAdding || group.length < MOST_IN_GROUP) && (
        <Popover
          label="Or"
          open={isAdding}
          onOpenChange={(open) => {
            setAdding(open);
            if (!open) onClosed?.();
          }}
          trigger={trigger}
          className="w-64"
        >
          {(close) => (
            <NewCondition
              words={words}
              begin={() => (added) => onChange([...group, added])}
              onDone={close}
            />
          )}
        </Popover>
      )}
    </span>
  );
}
