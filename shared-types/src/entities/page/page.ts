import { z } from 'zod';
import { audience } from '../../access/audiences';
import { can } from '../../access/permissions';
import type { Rights } from '../../access/roles';
import { color, id, idList, instant, optionalName, sortOrder } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';
import { logoProps } from '../project/project-look';

export const PUBLIC_PAGE = 0;
export const PRIVATE_PAGE = 1;

export const pageFields = {
  name: optionalName,
  access: z.literal([PUBLIC_PAGE, PRIVATE_PAGE]).describe('0 is public, 1 is private'),
  logo_props: logoProps.nullable(),
  color: color.nullable(),
  label_ids: idList,
  is_locked: z.boolean(),
  parent_id: id.nullable(),
  sort_order: sortOrder,
};

export const pageSchema = rowSchema({
  project_id: id.nullable(),
  owned_by: id,
  ...pageFields,
  archived_at: instant.nullable(),
  /** The people and the pages that its text mentions, as of the last save. */
  mention_ids: z.array(id),
  linked_page_ids: z.array(id),
});

/** A page of a project or, without `project_id`, of the workspace. Its text is `page:{id}`. */
export type Page = z.infer<typeof pageSchema>;

export const Page = defineEntity<Page>({
  name: 'page',
  noun: 'Page',
  schema: pageSchema,
  set: inReferenceSet,
  audiences({ access, project_id, owned_by }) {
    if (access === PUBLIC_PAGE) return [project_id ? audience.project(project_id) : audience.staff];
    return [project_id ? audience.projectUser(project_id, owned_by) : audience.user(owned_by)];
  },
  lookups: ['parent_id'],
});

/** Why nobody can change a page's title or text just now, if that is so. */
export function frozenReason(page: Page): string | undefined {
  if (page.archived_at) return 'This page is archived. Restore it first.';
  return page.is_locked ? 'This page is locked. Unlock it first.' : undefined;
}

export function canWritePage(rights: Rights, page: Page): boolean {
  return can.editPage(rights, page) && !frozenReason(page);
}

/** Its place in the app. */
export function pagePath(slug: string, page: Pick<Page, 'id' | 'project_id'>): string {
  return `/${slug}${page.project_id ? `/projects/${page.project_id}` : ''}/pages/${page.id}`;
}
