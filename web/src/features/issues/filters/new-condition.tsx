import {
  isPropertyField,
  type FieldName,
  type IssueFieldName,
  type IssueFilter,
} from '@slipway/shared-types';
import {
  AtSign,
  Bell,
  CalendarCheck,
  CalendarPlus,
  CircleDotDashed,
  Folder,
  History,
  Type,
  UserRoundPen,
  type LucideIcon,
} from 'lucide-react';
import { createElement, useState, type ReactElement } from 'react';
import { PickerList } from '../../../ui/picker-list';
import { iconOf } from '../../issue-types/property-kinds';
import { PROPERTIES, type Property } from '../properties/properties';
import { ConditionValues } from './condition-values';
import { filterOf } from './conditions';
import type { FilterWords } from './use-filter-words';

const ICONS: Record<Exclude<IssueFieldName, Property>, LucideIcon> = {
  state_group: CircleDotDashed,
  created_by: UserRoundPen,
  mention_ids: AtSign,
  subscriber_ids: Bell,
  project_id: Folder,
  created_at: CalendarPlus,
  updated_at: History,
  completed_at: CalendarCheck,
  name: Type,
};

export function FieldIcon({
  field,
  words,
}: {
  field: FieldName;
  words: FilterWords;
}): ReactElement {
  if (isPropertyField(field)) {
    const { property } = words.fields.of(field);
    return createElement(property ? iconOf(property) : Type);
  }
  const Icon =
    field in PROPERTIES ? PROPERTIES[field as Property].icon : ICONS[field as keyof typeof ICONS];
  return <Icon />;
}

export interface OtherWay {
  label: string;
  icon: ReactElement;
  run(): void;
}

interface NewConditionProps {
  words: FilterWords;
  /** Gives the function that applies the condition to the filter as it is at that moment. */
  begin: () => (added: IssueFilter) => void;
  otherWays?: OtherWay[];
  onDone: () => void;
}

/** First a field, then its values. Each tick replaces the one before it in the filter. */
export function NewCondition({
  words,
  begin,
  otherWays = [],
  onDone,
}: NewConditionProps): ReactElement {
  const [apply] = useState(begin);
  const [field, setField] = useState<FieldName>();
  if (field) {
    const condition = { field, isNegated: false, values: [] };
    return (
      <ConditionValues
        condition={condition}
        words={words}
        onChange={(values) => apply(filterOf({ ...condition, values }))}
        onDone={onDone}
      />
    );
  }

  const fields = words.fields.names.filter(
    (name) => words.isOffered(name) && (name !== 'project_id' || words.offered(name).length > 1),
  );
  const options = [
    ...fields.map((name) => ({
      label: words.fields.of(name).label,
      icon: <FieldIcon field={name} words={words} />,
      run: () => setField(name),
    })),
    ...otherWays,
  ];
  return (
    <PickerList
      label="Filter by"
      searchPlaceholder="Filter by…"
      options={options.map((option, value) => ({ ...option, value }))}
      value={undefined}
      onChange={(index) => options[index]?.run()}
    />
  );
}
