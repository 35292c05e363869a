import { z } from 'zod';
import { priority } from './entities/issue/issue';
import { projectIdentifier } from './entities/project/project';
import { stateGroup } from './entities/state/state';
import { id, name } from './fields';

export const importStatus = z.enum([
  'created',
  'initiated',
  'pulling',
  'pulled',
  'transforming',
  'transformed',
  'pushing',
  'finished',
  'error',
]);

export const dateOrder = z.enum(['day_first', 'month_first']);

/** What each column of a table holds, by its position: the name of a field, or null to leave it out. */
export const columnMapping = z.array(z.string().max(100).nullable()).max(5000);
export type ColumnMapping = z.infer<typeof columnMapping>;

export const columnQuestion = z.object({
  headers: z.array(z.string()),
  /** The first few rows. */
  rows: z.array(z.array(z.string())),
  guess: columnMapping,
});
export type ColumnQuestion = z.infer<typeof columnQuestion>;

/** A state of the project, or one to create. */
export const stateChoice = z.union([
  z.strictObject({ state_id: id }),
  z.strictObject({ name, group: stateGroup }),
]);
export type StateChoice = z.infer<typeof stateChoice>;

/** `source` is the id that the source gives, or else the name. What is left out is guessed. */
export const importMappings = z.strictObject({
  states: z
    .array(z.object({ source: z.string(), target: stateChoice }))
    .max(1000)
    .optional(),
  priorities: z
    .array(z.object({ source: z.string(), target: priority }))
    .max(1000)
    .optional(),
  /** Addresses for people whom the source gives without one, by their id or name. */
  people: z
    .array(z.object({ id: z.string().optional(), name: z.string(), email: z.string() }))
    .max(20_000)
    .optional(),
  /** No placeholders: everything is the importing user's. */
  skip_people: z.boolean().optional(),
});
export type ImportMappings = z.infer<typeof importMappings>;

export const importedKind = z.enum([
  'issues',
  'comments',
  'attachments',
  'links',
  'parents',
  'relations',
  'worklogs',
  'reactions',
  'history',
  'people',
  'states',
  'labels',
  'cycles',
  'modules',
  'estimates',
  'types',
  'properties',
]);
export type ImportedKind = z.infer<typeof importedKind>;

/** What the source holds is what was imported, was there already, or was skipped. */
const tally = z.object({ source: z.int(), imported: z.int(), existing: z.int(), skipped: z.int() });
export type ImportTally = z.infer<typeof tally>;

export const importReport = z.partialRecord(importedKind, tally);
export type ImportReport = z.infer<typeof importReport>;

/** One line of the report: something left out, an edit that a re-run kept, or something that differs. */
export const importNote = z.object({
  outcome: z.enum(['skipped', 'kept', 'changed']),
  kind: importedKind,
  name: z.string(),
  reason: z.string(),
});
export type ImportNote = z.infer<typeof importNote>;

/** A status of the source, and the state that its issues get. */
export const mappedStatus = z.object({
  source: z.string(),
  name: z.string(),
  group: stateGroup,
  issues: z.int(),
  target: stateChoice,
});
export type MappedStatus = z.infer<typeof mappedStatus>;

export const importNotesSchema = z.object({ results: z.array(importNote), total_count: z.int() });
export type ImportNotes = z.infer<typeof importNotesSchema>;

/** What removing an import would take away. */
export const removalPreview = z.object({
  issues: z.int(),
  /** Issues that have been edited, commented on or added to since. */
  edited_count: z.int(),
  /** The first of them. */
  edited: z.array(z.string()),
});
export type RemovalPreview = z.infer<typeof removalPreview>;

/** Someone whom an import names, and who has no account here. */
export const placeholderSchema = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  /** The member to whom their work is being handed. */
  matched_to: id.nullable(),
});
export type PlaceholderAnswer = z.infer<typeof placeholderSchema>;

export const importJobSchema = z.object({
  id,
  project_id: id,
  initiator_id: id,
  /** Of a live source, what it is called. */
  file_name: z.string(),
  /** Of a live source, its kind. */
  format: z.string().nullable(),
  status: importStatus,
  counts: z.object({
    /** Issues in the file; 0 until it has been read. */
    total: z.int(),
    /** Issues dealt with so far, whether created or already there. */
    processed: z.int(),
    issues: z.int(),
    /** Left alone because an earlier import brought them in. */
    existing: z.int(),
    /** Records that are not issues; the warnings say why. */
    skipped: z.int(),
    states: z.int(),
    labels: z.int(),
  }),
  warnings: z.array(z.string()),
  error: z.string().nullable(),
  created_at: z.string(),
  end_time: z.string().nullable(),
  start_time: z.string().nullish(),
  /** A live source's settings. A file has none. */
  config: z.record(z.string(), z.unknown()).optional(),
  /** The last run wrote nothing, and its report says what would happen. */
  is_dry_run: z.boolean().optional(),
  /** The status is then `error`. */
  is_cancelled: z.boolean().optional(),
  /** The source's rate limit holds the job until then. */
  waiting_until: z.string().nullish(),
  report: importReport.optional(),
  statuses: z.array(mappedStatus).optional(),
  /** Issues that a re-run brought up to date. */
  updated: z.int().optional(),
  removal: z.enum(['removing', 'removed']).nullish(),
});
export type ImportJob = z.infer<typeof importJobSchema>;

/** An uploaded JSON export of ours, whose projects can each be imported as their own. */
export const exportUploadSchema = z.object({
  id,
  file_name: z.string(),
  created_at: z.string(),
  projects: z.array(
    z.object({
      /** Its identifier in the export. */
      source: z.string(),
      name: z.string(),
      issues: z.int(),
      /** A project of the caller's that it came from, or has been imported into before. */
      known_project_id: id.nullable(),
      /** False in an older export, which knows a project only by its issues. */
      has_settings: z.boolean(),
      is_started: z.boolean(),
      /** Its import, for as long as that is on the list of a project that the caller manages. */
      job: importJobSchema.nullable(),
    }),
  ),
});
export type ExportUpload = z.infer<typeof exportUploadSchema>;

/** Where a project of an export goes: into `project_id`, or else into a new project. */
export const projectTarget = z.strictObject({
  source: z.string().max(255),
  project_id: id.optional(),
  name: name.optional().describe('Of the new project; as exported if left out'),
  identifier: projectIdentifier.optional().describe('Likewise'),
});
export type ProjectTarget = z.infer<typeof projectTarget>;

export function isImportRunning(job: Pick<ImportJob, 'status' | 'removal'>): boolean {
  return job.removal === 'removing' || !['created', 'finished', 'error'].includes(job.status);
}
