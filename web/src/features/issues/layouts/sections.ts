import type { Issue } from '@slipway/shared-types';
import type { PickerOption } from '../../../ui/picker';

/** A group as a layout shows it: a stretch of the list, or a column of the board. */
export interface Section {
  key: string;
  heading: PickerOption;
  issues: readonly Issue[];
  /** More than `issues` holds while the project is still loading. */
  count: number;
  isCollapsed: boolean;
  /** Whether an issue can be given this group's value, by adding or moving it there. */
  takesIssues: boolean;
}

/** How many of a section's issues take up room. */
export function shownCount(section: Section): number {
  return section.isCollapsed ? 0 : section.issues.length;
}
