import type { Issue } from '@slipway/shared-types';
import type { PickerOption } from '../../../ui/picker';

/** One value of the grouping or of the sub-grouping. */
export interface Group {
  key: string;
  heading: PickerOption;
  /** More than have arrived, while the project is still loading. */
  count: number;
  /** Its issues' estimates added up, in words, if they have any. */
  sum?: string;
  isCollapsed: boolean;
  /** Whether an issue can be given this value, by adding or moving it there. */
  takesIssues: boolean;
}

/** A run of issues: a stretch of the list, a column of the board, or with sub-groups a cell. */
export interface Section extends Group {
  issues: readonly Issue[];
}

export interface Arrangement {
  /** With sub-groups, the cells of the first lane, then those of the second, and so on. */
  sections: readonly Section[];
  columns: readonly Group[];
  /** Only with sub-groups. */
  lanes: readonly Group[] | undefined;
  /** The section of any key, even one that has no issues, such as a day of the calendar. */
  sectionOf(key: string): Section;
}

/** How many of a section's issues take up room. */
export function shownCount(section: Section): number {
  return section.isCollapsed ? 0 : section.issues.length;
}
