import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, optionalName } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

export const PUBLIC_PAGE = 0;
export const PRIVATE_PAGE = 1;

export const pageFields = {
  name: optionalName,
  access: z.literal([PUBLIC_PAGE, PRIVATE_PAGE]).describe('0 is public, 1 is private'),
};

export const pageSchema = rowSchema({ project_id: id, owned_by: id, ...pageFields });

/** A page's title and access. Its text is the document `page:{id}`. */
export type Page = z.infer<typeof pageSchema>;

export const Page = defineEntity<Page>({
  name: 'page',
  noun: 'Page',
  schema: pageSchema,
  set: inReferenceSet,
  audiences: (page) => [
    page.access === PRIVATE_PAGE
      ? audience.projectUser(page.project_id, page.owned_by)
      : audience.project(page.project_id),
  ],
});
