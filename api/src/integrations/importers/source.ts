/** A file that cannot be imported. The message is a sentence for the user that names the cause. */
export class ImportFileError extends Error {
  override name = 'ImportFileError';
}

/** The file can be imported once the user has said in which order its dates are written. */
export class DateOrderNeeded extends ImportFileError {}

export type StatusGroup = 'backlog' | 'unstarted' | 'started' | 'completed' | 'cancelled';
export type Priority = 'urgent' | 'high' | 'medium' | 'low' | 'none';
export type DateOrder = 'day_first' | 'month_first';

export interface SourceStatus {
  name: string;
  group: StatusGroup;
}

export interface SourceIssue {
  /** Where the record starts in the file. */
  line: number;
  /** Unique in the file and stable across exports. */
  external_id: string;
  /** 7 for ABC-7. A file that spans several projects can repeat a number. */
  number: number | null;
  /** One line of 1 to 255 characters. */
  name: string;
  /** Empty when there is no description. */
  description_html: string;
  status: SourceStatus | null;
  priority: Priority;
  /** Spelled as in `ImportSource.labels`. */
  labels: string[];
  /** yyyy-MM-dd, never after `target_date`. */
  start_date: string | null;
  target_date: string | null;
  /** ISO instants in UTC. */
  created_at: string | null;
  updated_at: string | null;
  completed_at: string | null;
}

export interface ImportSource {
  format: 'jira_csv';
  /** How many issues `issues()` yields. */
  total: number;
  /** How many records are left out; `warnings` says why. */
  skipped: number;
  statuses: SourceStatus[];
  labels: string[];
  /** 0 when no issue has a number. */
  highest_number: number;
  warnings: string[];
  /** Streams the file again, in the same order every time. */
  issues(): AsyncIterable<SourceIssue>;
}

export interface ImportOptions {
  /** The IANA zone of times that name none. */
  timezone: string;
  /** Settles dates such as 01/02/2024 when nothing in the file does. */
  date_order?: DateOrder;
}
