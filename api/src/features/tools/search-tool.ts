import { z } from 'zod';
import { FINDERS } from '../search/finders';
import { awaitIndex } from '../search/search';
import { summariesOf } from './issue-summaries';
import { projectName, projectNamed } from './names';
import { briefsOfPages } from './page-tools';
import { defineTool } from './tool';

function withExcerpts(briefs: object[], hits: { excerpt: string | null }[]): object[] {
  return briefs.map((brief, index) => ({ ...brief, excerpt: hits[index]?.excerpt ?? undefined }));
}

export const searchTool = defineTool({
  name: 'search',
  description:
    'Finds issues and pages by words in their titles, texts and comments. Every word must begin a word there, so use few. To filter by state, person or date, use query_issues.',
  input: z.strictObject({
    text: z.string().trim().min(1).max(500),
    project: projectName.optional(),
    limit: z.int().min(1).max(50).default(10),
  }),
  writes: false,
  async run(scope, { text, project, limit }) {
    const projectId = project ? (await projectNamed(scope, project)).id : undefined;
    await awaitIndex(scope);
    const search = { text, projectId, limit };
    const [issues, pages] = await Promise.all([
      FINDERS.issue(scope, search),
      FINDERS.page(scope, search),
    ]);
    return {
      issues: withExcerpts(await summariesOf(scope, issues), issues),
      pages: withExcerpts(await briefsOfPages(scope, pages), pages),
    };
  },
});
