import { can, duplicateSchema, fields, Issue } from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { userRoute } from '../../core/http/route';
import { enterProject } from '../../core/http/scopes';
import { awaitIndex } from '../search/search';
import { textOfHtml } from '../search/terms';
import { findDuplicates } from './find-duplicates';
import { DESCRIPTION_LENGTH } from './likeness';

export const duplicates: Feature = {
  name: 'Duplicates',
  routes: [
    userRoute({
      method: 'POST',
      path: '/api/v1/dupes/issues',
      summary: 'Find the ten issues of a project that are most like a text, closed ones too',
      takesTokens: true,
      body: z.strictObject({
        workspace_slug: z.string().max(100),
        project_id: fields.id,
        title: fields.summary,
        description_html: fields.html.nullish(),
        issue_id: fields.id.nullish().describe('The issue that has this text, which is left out'),
      }),
      answer: z.object({ dupes: z.array(duplicateSchema) }),
      async handle(request) {
        const { workspace_slug, project_id, title, description_html, issue_id } = request.body;
        const param = (name: string): string => (name === 'slug' ? workspace_slug : project_id);
        const scope = await enterProject({ ...request, param }, can.readProject);
        can.use.demand(scope.rights, 'DUPLICATE_DETECTION');
        const [subject] = await scope.reader.getMany(Issue, issue_id ? [issue_id] : []);
        const description = textOfHtml(description_html?.slice(0, 3 * DESCRIPTION_LENGTH) ?? '');
        await awaitIndex(scope);
        return { dupes: await findDuplicates(scope, { title, description }, subject) };
      },
    }),
  ],
};
