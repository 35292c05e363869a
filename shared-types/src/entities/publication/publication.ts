import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id } from '../../fields';
import { derivedId } from '../../ids';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import type { Layout } from '../../views/display';

/** Each layout that a publisher can allow, under the name that it has in `view_props`. */
export const PUBLISHED_LAYOUTS = {
  list: 'list',
  kanban: 'kanban',
  calendar: 'calendar',
  spreadsheet: 'spreadsheet',
  gantt: 'gantt_chart',
} as const satisfies Record<string, Layout>;

export const viewPropsSchema = z.strictObject({
  list: z.boolean(),
  kanban: z.boolean(),
  calendar: z.boolean(),
  spreadsheet: z.boolean(),
  gantt: z.boolean(),
});
export type ViewProps = z.infer<typeof viewPropsSchema>;

export const publishedKind = z.enum(['project', 'view', 'page']);
export type PublishedKind = z.infer<typeof publishedKind>;

export const publicationSchema = rowSchema({
  project_id: id.nullable(),
  entity_name: publishedKind,
  entity_identifier: id,
  /** The secret part of the public link. Empty until the server has drawn it. */
  anchor: z.string(),
  view_props: viewPropsSchema,
});

/** While this row exists, anyone with the link may see its project's board, its view or its page. */
export type Publication = z.infer<typeof publicationSchema>;

export const Publication = defineEntity<Publication>({
  name: 'publication',
  noun: 'Publication',
  schema: publicationSchema,
  set: inReferenceSet,
  audiences: ({ project_id }) => [project_id ? audience.project(project_id) : audience.staff],
});

export function publicationId(kind: PublishedKind, subjectId: string): string {
  return derivedId(Publication.name, kind, subjectId);
}

export function publishedPath({ entity_name, anchor }: Publication): string {
  return `/spaces/${entity_name === 'project' ? 'issues' : `${entity_name}s`}/${anchor}`;
}
