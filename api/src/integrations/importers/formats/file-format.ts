import type { Priority, SourceIssue, SourcePerson, SourceRelation, StatusGroup } from '../source';
import type { Cell } from '../tables/table-rows';

export type DateField = 'start' | 'target' | 'created' | 'updated' | 'completed' | 'archived';

/** What one record says about its status. The survey settles one group for each name. */
export interface DraftStatus {
  name: string;
  /** The group that the source assigns. */
  declared?: StatusGroup | undefined;
  /** The group that the record's other fields suggest. */
  implied?: StatusGroup;
}

/** What only the whole file can tell, for translating a record's details. */
export interface FileKnowledge {
  /** Null for text that is no date. */
  instant(text: string): string | null;
  day(text: string): string | null;
  /** Someone whom any record names, by id. */
  person(id: string): SourcePerson | undefined;
}

/** The parts of an issue that no shared rule checks. */
export type IssueDetails = Pick<
  SourceIssue,
  | 'description_html'
  | 'author'
  | 'assignees'
  | 'subscribers'
  | 'cycles'
  | 'modules'
  | 'estimate'
  | 'type'
  | 'fields'
  | 'comments'
  | 'attachments'
  | 'links'
  | 'worklogs'
  | 'skips'
>;

/** A record in our terms, not yet checked or tidied. Missing text is ''. */
export interface IssueDraft {
  line?: number;
  /** Where the user finds it: "line 3", "card 3". */
  place: string;
  id: string;
  /** Such as ABC-7. */
  key?: string;
  /** Where the key does not hold it. */
  number?: number;
  title: string;
  status: DraftStatus | null;
  /** How the record ended, where the source keeps that apart from the status. */
  outcome?: 'completed' | 'cancelled' | undefined;
  priority?: string;
  labels: string[];
  /** As written in the file. */
  dates: Partial<Record<DateField, string>>;
  /** The dates that `details` will ask for, as evidence of the order of day and month. */
  otherDates?: string[];
  /** The people whom other records may mention by id alone. */
  people?: SourcePerson[];
  /** An id, a key or, in a format that `refersByTitle`, a title. */
  parent?: string;
  relations?: SourceRelation[];
  /** They become custom properties, of the kind that all of a column's values fit. */
  looseCells?: Cell[];
  /** The columns in which this record has a value that is not imported. */
  unusedColumns?: string[];
  /** A function, because only the second pass needs the converted text. */
  details(file: FileKnowledge): IssueDetails;
}

/** Takes what a reader finds beside the issues. */
export interface FileNotes {
  status(status: DraftStatus): void;
  labelColor(name: string, color: string): void;
  skip(name: string, reason: string): void;
  /** `kind` completes the sentence "12 more …". */
  warn(kind: string, sentence: string): void;
}

/** A format only recognises and translates; every rule that formats share is in the survey. */
export interface FileReader {
  format: string;
  /** Starts every `external_id`. */
  idPrefix: string;
  refersByTitle?: boolean;
  /** Rows that share an id are kept as separate issues. */
  keepsRepeatedIds?: boolean;
  /** The source's own priorities, beside the usual words. */
  priorityOf?(name: string): Priority | undefined;
  /** Can be run repeatedly. Only the first pass takes notes. */
  drafts(notes?: FileNotes): AsyncIterable<IssueDraft>;
}
