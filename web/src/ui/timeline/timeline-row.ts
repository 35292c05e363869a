import type { DateRange } from './date-range';

/** What the chart needs to know of a row. */
export interface TimelineRow extends DateRange {
  id: string;
  /** What the row's controls call it. */
  name: string;
  isEditable: boolean;
  /** Moving a selected bar moves all of them. */
  isSelected?: boolean;
  tone?: 'late' | 'done';
}
