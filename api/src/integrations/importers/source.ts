import type { ColumnMapping, ColumnQuestion, ModuleStatus } from '@slipway/shared-types';
import type {
  ExportedChange,
  ExportedEstimates,
  ExportedLabel,
  ExportedStaff,
  ExportedType,
  IssueElsewhere,
} from './own/export-format';

/*
 * What a source hands to the import pipeline. A source only pulls and translates: it writes
 * nothing, and knows no id of the project. What an issue refers to (people, sprints, types) is
 * given in the issue, as often as it occurs; the pipeline merges by `id`, or else by name.
 *
 * Rich text is HTML, which the pipeline fits to the editor and cleans. Four marks are resolved:
 *   <span data-source-person="PERSON_ID">@Name</span>   a mention
 *   <img data-source-attachment="REF" src="ADDRESS">    an inline image
 *   <a data-source-attachment="REF" href="ADDRESS">     a link to an attachment
 *   <a data-source-issue="REF" href="ADDRESS">ABC-7</a> a link to another issue
 * An attachment's REF is its `id` or `name`, an issue's is its `external_id` or `key`. The
 * addresses are optional, and are linked to when the thing itself is not imported.
 *
 * Instants are ISO in UTC and days are yyyy-MM-dd. The pipeline shortens names that are too long.
 */

/** A source that cannot be imported. The message is a sentence for the user that names the cause. */
export class ImportFileError extends Error {
  override name = 'ImportFileError';
}

/** The file can be imported once the user has said in which order its dates are written. */
export class DateOrderNeeded extends ImportFileError {}

/** The file can be imported once the user has said what its columns hold. */
export class ColumnMappingNeeded extends ImportFileError {
  constructor(
    message: string,
    readonly question: ColumnQuestion,
  ) {
    super(message);
  }
}

/** Ends a live import, or skips one attachment, with a sentence for the user. */
export class SourceError extends Error {
  override name = 'SourceError';
}

export type StatusGroup = 'backlog' | 'unstarted' | 'started' | 'completed' | 'cancelled';
export type Priority = 'urgent' | 'high' | 'medium' | 'low' | 'none';
export type DateOrder = 'day_first' | 'month_first';

export interface SourceStatus {
  /** The key in a job's state mapping; the name if left out. */
  id?: string;
  name: string;
  group: StatusGroup;
  color?: string;
  description?: string;
}

/** Becomes the member with this address, or else a placeholder. */
export interface SourcePerson {
  /** The source's account id; the name where a file has nothing better. */
  id: string;
  name: string;
  email?: string | null;
}

export interface SourceReaction {
  emoji: string;
  author: SourcePerson;
  created_at: string | null;
}

export interface SourceComment {
  /** Unique in its issue and stable across exports. */
  id: string;
  /** Without one, the comment is the importing user's. */
  author: SourcePerson | null;
  html: string;
  created_at: string | null;
  updated_at?: string | null;
  reactions?: SourceReaction[];
}

/** A live source's is fetched with `openAttachment`. A file's becomes a link, unless it has `base64` or `open`. */
export interface SourceAttachment {
  /** Unique in its issue and stable across exports. */
  id: string;
  name: string;
  url: string | null;
  /** Hosted elsewhere (Google Drive, say): it becomes a link, and is never fetched. */
  is_external?: boolean;
  /** Only shown in a text, and not listed among the issue's attachments. */
  is_embedded?: boolean;
  base64?: string;
  open?(): AsyncIterable<Uint8Array>;
  size?: number | null;
  content_type?: string | null;
  author?: SourcePerson | null;
  created_at?: string | null;
}

export interface SourceRelation {
  /** "This issue `type` `issue`". It may be given on both ends. */
  type:
    | 'blocked_by'
    | 'blocking'
    | 'relates_to'
    | 'duplicate'
    | 'start_before'
    | 'start_after'
    | 'finish_before'
    | 'finish_after';
  /** The other issue's `external_id` or `key`. */
  issue: string;
}

export interface SourceLink {
  url: string;
  title?: string | null;
  author?: SourcePerson | null;
  created_at?: string | null;
}

/** A sprint, which becomes a cycle, or a component, project or milestone, which becomes a module. */
export interface SourceGroup {
  /** The name if left out. */
  id?: string;
  name: string;
  /** Plain text. */
  description?: string | null;
  start_date?: string | null;
  end_date?: string | null;
  archived_at?: string | null;
  /** A cycle's owner, or a module's lead. */
  lead?: SourcePerson | null;
  /** Of a cycle that ended early. */
  ended_at?: string | null;
  /** Of a module, as are `members` and `links`. */
  status?: ModuleStatus;
  members?: SourcePerson[];
  links?: { url: string; title: string }[];
}

export interface SourceWorklog {
  /** Unique in its issue and stable across exports. */
  id: string;
  author: SourcePerson | null;
  seconds: number;
  /** Plain text. */
  description?: string | null;
  created_at: string | null;
}

/** Becomes a custom property of the issue's type. Leave out fields without a value. */
export type SourceField = { name: string } & (
  | { kind: 'text' | 'url' | 'date'; value: string }
  | { kind: 'number'; value: number }
  | { kind: 'boolean'; value: boolean }
  | { kind: 'option'; value: string }
  | { kind: 'options'; value: string[] }
  | { kind: 'issues'; value: string[] }
  | { kind: 'people'; value: SourcePerson[] }
);

export type SourceKind =
  | 'issues'
  | 'comments'
  | 'attachments'
  | 'links'
  | 'parents'
  | 'relations'
  | 'worklogs'
  | 'people'
  | 'states'
  | 'labels'
  | 'cycles'
  | 'modules'
  | 'types'
  | 'properties';

/** Something that the source holds and does not hand over. The report lists it, and counts it as the source's. */
export interface SourceSkip {
  kind: SourceKind;
  /** What the user knows it by: "Line 12", "#41 Fix the build". */
  name: string;
  /** A sentence. */
  reason: string;
}

export interface SourceIssue {
  /** Where the record starts in a file. */
  line?: number;
  /**
   * Unique in the source and stable across exports: a re-run matches by it. Sources other than Jira
   * start it with their name (`linear:…`), because several can be imported into one project.
   */
  external_id: string;
  /** ABC-7. */
  key?: string | null;
  /** 7 for ABC-7. A file that spans several projects can repeat a number. */
  number: number | null;
  /** One line of 1 to 255 characters. */
  name: string;
  /** Empty when there is no description. */
  description_html: string;
  status: SourceStatus | null;
  /** The source's own guess, which a job's priority mapping overrides by `priority_id`. */
  priority: Priority;
  priority_id?: string | null;
  labels: string[];
  /** Never after `target_date`. */
  start_date: string | null;
  target_date: string | null;
  created_at: string | null;
  updated_at: string | null;
  completed_at: string | null;
  archived_at?: string | null;
  author?: SourcePerson | null;
  /** Who changed it last. */
  editor?: SourcePerson | null;
  /** Its place in the manual order, if that is not the order of the source. */
  sort_order?: number;
  assignees?: SourcePerson[];
  subscribers?: SourcePerson[];
  /** The parent's `external_id` or `key`. It may come later in the source. */
  parent?: string | null;
  /** Oldest first. All become cycles, and the issue goes into the last. */
  cycles?: SourceGroup[];
  modules?: SourceGroup[];
  /** Points as a number, or a size such as "XL". */
  estimate?: number | string | null;
  /** "Bug", "Epic". */
  type?: string | null;
  fields?: SourceField[];
  comments?: SourceComment[];
  attachments?: SourceAttachment[];
  links?: SourceLink[];
  relations?: SourceRelation[];
  worklogs?: SourceWorklog[];
  reactions?: SourceReaction[];
  /** Oldest first. */
  history?: ExportedChange[];
  /** Parts of this issue that are left out. */
  skips?: SourceSkip[];
}

/** What a source has beside its issues. It is imported even if no issue uses it. */
export interface SourceCatalog {
  statuses?: SourceStatus[];
  labels?: string[];
  /** By label name, as #rrggbb. */
  label_colors?: Record<string, string>;
  people?: SourcePerson[];
  cycles?: SourceGroup[];
  modules?: SourceGroup[];
  /** What numeric estimates count, if not points. */
  estimate_type?: 'points' | 'categories' | 'time';
  /** This and the next five only our own export has. */
  label_details?: ExportedLabel[];
  estimates?: ExportedEstimates;
  types?: ExportedType[];
  elsewhere?: IssueElsewhere[];
  staff?: ExportedStaff;
  /** Cycles or modules of one name are not the same one. */
  has_distinct_plans?: boolean;
  skips?: SourceSkip[];
  /** Sentences about the source as a whole. */
  warnings?: string[];
}

/** A file that has been checked from end to end. */
export interface ImportSource extends SourceCatalog {
  /** `jira_csv`, `linear_csv`, `asana_csv`, `asana_json`, `trello_json`, `github_json`, `csv`, `xlsx`, `slipway_json`. */
  format: string;
  /** How many issues `issues()` yields. */
  total: number;
  /** How many records are left out; `skips` names them, or else `warnings` says why. */
  skipped: number;
  statuses: SourceStatus[];
  labels: string[];
  /** 0 when no issue has a number. */
  highest_number: number;
  warnings: string[];
  /** Streams the file again, in the same order every time. */
  issues(): AsyncIterable<SourceIssue>;
  /** Frees what opening attachments has taken. */
  close?(): void;
}

export interface ImportOptions {
  /** The IANA zone of times that name none. */
  timezone: string;
  /** Settles dates such as 01/02/2024 when nothing in the file does. */
  date_order?: DateOrder;
  /** The answer to `ColumnMappingNeeded`. */
  column_mapping?: ColumnMapping;
}

/** Stored together with its cursor, or not at all. An issue that comes twice counts once. */
export interface SourcePage extends SourceCatalog {
  issues: SourceIssue[];
  /** How many issues the source says it has, for the progress bar and the report. */
  total?: number;
  /** Whatever the source needs to go on after this page. */
  cursor: string;
}

export interface LiveContext {
  /** Aborts when the job is cancelled or the server stops. Give it to every request and wait. */
  signal: AbortSignal;
  /** Shows that the job waits for a rate limit; call it with null when the wait is over. */
  waitingUntil(time: Date | null): Promise<void>;
}

/** A tracker reached over the network. Any error but a database outage ends the job. */
export interface LiveSource {
  /** `cursor` is that of the last page stored before a crash, or null at the start. */
  pull(cursor: string | null): AsyncIterable<SourcePage>;
  /** Throw `SourceError` to skip the attachment with that reason. */
  openAttachment(attachment: SourceAttachment): Promise<AsyncIterable<Uint8Array>>;
}
