import { GROUP_FIELDS, ISSUE_FIELDS, ORDER_CHOICES } from '@slipway/shared-types';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import type { PickerOption } from '../../../ui/picker';
import { Popover } from '../../../ui/popover';
import { Select } from '../../../ui/select';
import { Switch } from '../../../ui/switch';
import { NO_GROUPS, type IssueSearch } from '../issue-search';
import type { ViewOptions } from '../use-view-options';

const GROUPINGS: PickerOption<NonNullable<IssueSearch['group_by']>>[] = [
  ...GROUP_FIELDS.map((field) => ({ value: field, label: ISSUE_FIELDS[field].label })),
  { value: NO_GROUPS, label: 'No grouping' },
];
const ORDERS = ORDER_CHOICES.map(({ order, label }) => ({ value: order, label }));

export function DisplayOptions({ options }: { options: ViewOptions }): ReactElement {
  const { query, showsEmptyGroups, change } = options;
  const trigger = (
    <Button size="sm" icon={<SlidersHorizontal size={14} />}>
      Display
    </Button>
  );
  return (
    <Popover label="Display" align="end" trigger={trigger} className="w-64 gap-3 p-3">
      <Field label="Group by">
        <Select
          label="Group by"
          options={GROUPINGS}
          value={query.group_by ?? NO_GROUPS}
          onChange={(group_by) => change({ group_by })}
        />
      </Field>
      <Field label="Order by">
        <Select
          label="Order by"
          placeholder="As in the link"
          options={ORDERS}
          value={query.order_by}
          onChange={(order_by) => change({ order_by })}
        />
      </Field>
      {query.group_by && (
        <label className="flex items-center justify-between text-sm font-medium">
          Show empty groups
          <Switch
            checked={showsEmptyGroups}
            onCheckedChange={(show_empty_groups) => change({ show_empty_groups })}
          />
        </label>
      )}
    </Popover>
  );
}
