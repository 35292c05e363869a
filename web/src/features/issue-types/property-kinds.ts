import { kindOf, type IssueProperty, type PropertyKind } from '@slipway/shared-types';
import {
  Calendar,
  CircleChevronDown,
  CircleDot,
  Hash,
  Text,
  ToggleLeft,
  UserRound,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';

export const PROPERTY_KINDS: Record<PropertyKind, { label: string; icon: LucideIcon }> = {
  OPTION: { label: 'Dropdown', icon: CircleChevronDown },
  TEXT: { label: 'Text', icon: Text },
  DECIMAL: { label: 'Number', icon: Hash },
  BOOLEAN: { label: 'Yes or no', icon: ToggleLeft },
  DATETIME: { label: 'Date', icon: Calendar },
  USER: { label: 'Member', icon: UserRound },
  ISSUE: { label: 'Issue', icon: CircleDot },
};

export function iconOf(property: IssueProperty): LucideIcon {
  return PROPERTY_KINDS[kindOf(property)].icon;
}
