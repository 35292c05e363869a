import {
  activitySchema,
  builtInCover,
  emoji,
  estimateType,
  fields,
  issueLinkFields,
  issueTypeFields,
  moduleStatus,
  optionFields,
  priority,
  projectFields,
  propertyFields,
  propertyKindFields,
  relationType,
  roleSchema,
  stateGroup,
} from '@slipway/shared-types';
import { z } from 'zod';

/*
 * Our own JSON export: `slipway_export`, then the lists `issues`, `projects` and `elsewhere`, the
 * `catalog` of all projects together, and `files`. Files of this version are in people's hands, so
 * whatever it gains must be optional.
 */

export const OWN_EXPORT_VERSION = 1;

const text = z.string();
const optional = text.nullable().default(null);
// The streaming parser gives numbers as text.
const number = z.coerce.number();
const sortOrder = number.pipe(fields.sortOrder);
const instant = fields.instant.nullable();
/** Anything else would be dropped without a word, or be read in the American order. */
const dated = text.refine(
  (given) =>
    fields.calendarDate.safeParse(given.slice(0, 10)).success && !Number.isNaN(Date.parse(given)),
);
const optionalDate = dated.nullable().default(null);

const person = z.object({ id: text, name: text, email: optional });
export type ExportedPerson = z.output<typeof person>;

const group = z.object({
  id: text.optional(),
  name: text,
  description: optional,
  start_date: optionalDate,
  end_date: optionalDate,
});
const status = z.object({ name: text, group: stateGroup, color: text.optional() });
const authored = z.object({ id: text, author: person.nullable(), created_at: optionalDate });
const reactions = z.array(z.object({ emoji, author: person, created_at: optionalDate })).optional();

const field = z.discriminatedUnion('kind', [
  z.object({ name: text, kind: z.literal('text'), value: text }),
  z.object({ name: text, kind: z.literal('date'), value: dated }),
  z.object({ name: text, kind: z.literal('number'), value: number }),
  z.object({ name: text, kind: z.literal('boolean'), value: z.boolean() }),
  z.object({ name: text, kind: z.literal('option'), value: text }),
  z.object({ name: text, kind: z.literal('options'), value: z.array(text) }),
  z.object({ name: text, kind: z.literal('issues'), value: z.array(text) }),
  z.object({ name: text, kind: z.literal('people'), value: z.array(person) }),
]);

/** A person, or what an issue would call the row: its name, a cycle's id, an issue's key. Empty if it is gone. */
const subject = z.union([text, person]).nullable();

const change = z.object({
  author: person.nullable(),
  created_at: fields.instant,
  ...activitySchema.pick({ field: true, verb: true, old_value: true, new_value: true }).shape,
  from: subject,
  to: subject,
  /** The name that it had then, and unless it is gone, its type's and its own now. */
  property: z.object({ was: text, type: optional, name: optional }).optional(),
});
export type ExportedChange = z.output<typeof change>;

const attachment = authored
  .extend({
    name: text,
    url: optional,
    size: number,
    content_type: text,
    is_embedded: z.boolean().optional(),
    /** Without it, the content is in `files`, or did not fit. */
    base64: text.optional(),
  })
  .refine(
    ({ base64, size }) => base64 === undefined || Buffer.from(base64, 'base64').length === size,
    { path: ['base64'] },
  );

export const exportedIssue = z.object({
  id: text,
  key: text,
  number,
  project: text,
  name: text,
  description_html: text,
  status: status.nullable(),
  priority,
  type: optional,
  estimate: optional,
  labels: z.array(text),
  author: person.nullable(),
  editor: person.nullable().optional(),
  assignees: z.array(person),
  subscribers: z.array(person),
  parent: optional,
  cycles: z.array(group),
  modules: z.array(group),
  sort_order: sortOrder.optional(),
  start_date: optionalDate,
  target_date: optionalDate,
  created_at: optionalDate,
  updated_at: optionalDate,
  completed_at: optionalDate,
  archived_at: optionalDate,
  fields: z.array(field),
  reactions,
  comments: z.array(authored.extend({ html: text, updated_at: optionalDate, reactions })),
  attachments: z.array(attachment),
  links: z.array(
    z.object({
      url: text,
      title: text,
      author: person.nullable().optional(),
      created_at: dated.optional(),
    }),
  ),
  relations: z.array(z.object({ type: relationType, issue: text })),
  worklogs: z.array(authored.extend({ seconds: number, description: text })),
  history: z.array(change).optional(),
});
/** Other issues are named by their keys. */
export type ExportedIssue = z.output<typeof exportedIssue>;

export const exportedCatalog = z.object({
  statuses: z.array(status),
  labels: z.array(text),
  label_colors: z.record(text, text),
  people: z.array(person),
  cycles: z.array(group),
  modules: z.array(group),
  estimate_type: estimateType.optional(),
});
export type ExportedCatalog = z.output<typeof exportedCatalog>;

const option = z.object({ ...optionFields, sort_order: sortOrder, parent: optional });
export type ExportedOption = z.output<typeof option>;

const property = z.object({
  ...propertyKindFields,
  ...propertyFields,
  sort_order: sortOrder,
  /** Options by name and issues as `slipway:{id}`. */
  default_value: z.array(z.union([fields.summary, person])),
  options: z.array(option),
});
export type ExportedProperty = z.output<typeof property>;

const issueType = z.object({
  ...issueTypeFields,
  level: number.pipe(issueTypeFields.level),
  properties: z.array(property),
});
export type ExportedType = z.output<typeof issueType>;

const label = z.object({
  name: fields.name,
  color: fields.color,
  sort_order: sortOrder,
  parent: optional,
});
export type ExportedLabel = z.output<typeof label>;

const described = { name: fields.name, description: fields.summary };

const estimates = z.object({
  ...described,
  type: estimateType,
  points: z.array(z.object({ value: fields.name, description: fields.summary })),
});
export type ExportedEstimates = z.output<typeof estimates>;

const projectCatalog = z.object({
  statuses: z.array(
    z.object({ ...described, group: stateGroup, color: fields.color, is_default: z.boolean() }),
  ),
  labels: z.array(label),
  cycles: z.array(
    group.extend({ lead: person.nullable(), archived_at: instant, ended_at: instant }),
  ),
  modules: z.array(
    group.extend({
      status: moduleStatus,
      lead: person.nullable(),
      members: z.array(person),
      archived_at: instant,
      links: z.array(z.object(issueLinkFields)),
    }),
  ),
  estimates: estimates.nullable(),
  types: z.array(issueType),
});
export type ProjectCatalog = z.output<typeof projectCatalog>;

export const projectSettings = z
  .object(projectFields)
  .pick({
    description: true,
    timezone: true,
    logo_props: true,
    priority: true,
    start_date: true,
    end_date: true,
    cycle_view: true,
    module_view: true,
    issue_views_view: true,
    page_view: true,
    inbox_view: true,
    is_time_tracking_enabled: true,
  })
  .extend({
    network: number.pipe(projectFields.network),
    cover_image: builtInCover.nullable().catch(null),
    archived_at: instant,
  });

export const exportedProject = z.object({
  id: text,
  name: fields.name,
  /** What its issues' keys start with. */
  identifier: text,
  settings: projectSettings,
  lead: person.nullable(),
  members: z.array(person.extend({ role: number.pipe(roleSchema) })),
  catalog: projectCatalog,
});
export type ExportedProject = z.output<typeof exportedProject>;
export type ExportedStaff = Pick<ExportedProject, 'lead' | 'members'>;

/** An issue that the file names and does not hold. */
export const issueElsewhere = z.object({
  key: text,
  id: text,
  /** It is in another part of the same export. */
  is_exported: z.boolean().optional(),
});
export type IssueElsewhere = z.output<typeof issueElsewhere>;

/** The pieces of one attachment follow each other. */
export const filePiece = z.object({ id: text, base64: text });
export type FilePiece = z.output<typeof filePiece>;

export function identifierIn(key: string): string {
  return key.replace(/-[^-]*$/, '');
}

export function externalIdOf(id: string): string {
  return `slipway:${id}`;
}
