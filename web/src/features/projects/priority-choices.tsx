import { PRIORITIES, priority } from '@slipway/shared-types';
import { PriorityIcon } from '../issues/properties/priority-icon';

export const PRIORITY_CHOICES = priority.options.map((value) => ({
  value,
  label: PRIORITIES[value].name,
  icon: <PriorityIcon priority={value} />,
}));
