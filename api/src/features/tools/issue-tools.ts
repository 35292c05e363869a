import {
  Comment,
  compareByAge,
  createComment,
  createIssue,
  documentName,
  Issue,
  IssueLink,
  issueKey,
  Member,
  newId,
  oldestFirst,
  parseQuery,
  Project,
  QueryError,
  Refusal,
  updateIssue,
  type IssueOrder,
} from '@slipway/shared-types';
import { z } from 'zod';
import { readIssues } from '../issues/issue-lists';
import { relationsOf } from '../relations/relations-of';
import { glossaryOf } from './glossary';
import { issueInput, names, Resolver } from './issue-input';
import { summariesOf, withoutBlanks } from './issue-summaries';
import { asHtml, asMarkdown, markdown, textOf, writeText } from './markdown';
import { issueName, issueNamed, ownProjects, projectName, projectNamed } from './names';
import { defineTool, type Tool, type ToolScope } from './tool';

const MOST_COMMENTS = 50;

const order = z.enum(['newest', 'oldest', 'updated', 'priority', 'due', 'manual']);
const ORDERS: Record<z.infer<typeof order>, IssueOrder> = {
  newest: '-created_at',
  oldest: 'created_at',
  updated: '-updated_at',
  priority: '-priority',
  due: 'target_date',
  manual: 'sort_order',
};

async function summaryOf(scope: ToolScope, id: string): Promise<object> {
  const [summary = {}] = await summariesOf(scope, [await scope.reader.read(Issue, id)]);
  return summary;
}

const queryIssues = defineTool({
  name: 'query_issues',
  description: `Lists and counts the issues that match a query, across your projects. Archived issues are left out.
A query is terms that must all hold: assignee:me priority:high,urgent -label:ui due:<1w (state:"In Review" OR cycle:current)
Keys: state, group (backlog, unstarted, started, completed, cancelled), priority, assignee, creator, mentions, subscriber, label, project, cycle, module, estimate, type, and custom properties by the query_key that describe_project gives. Values are names, in quotes if they have spaces; a comma means "or"; "none" is no value.
Dates: start, due, created, updated, completed take today, yesterday, 2027-03-12, 3d, -2w, after <, <=, > or >=, or a range such as -7d..today.
A word without a key must be in the title. "-" negates. Open issues are -group:completed,cancelled.`,
  input: z.strictObject({
    query: z.string().max(2000).default('').describe('Empty for every issue'),
    order: order.default('newest'),
    limit: z.int().min(1).max(100).default(25),
    page: z.int().min(1).max(10_000).default(1),
  }),
  writes: false,
  async run(scope, { query, limit, page: number, ...input }) {
    const projects = (await ownProjects(scope)).filter((project) => !project.archived_at);
    const filter = parseQuery(query, await glossaryOf(scope, projects));
    if (filter instanceof QueryError)
      throw new Refusal(
        'invalid',
        `At “${query.slice(filter.from, filter.to)}”: ${filter.message}`,
      );
    const project_ids = projects.map(({ id }) => id).toSorted();
    const time_zone =
      (await scope.reader.read(Member, scope.rights.user_id)).user_timezone ?? undefined;
    const base = { project_ids, shelf: 'issues' as const, filter };
    const { page } = await readIssues(
      scope,
      base,
      { order_by: ORDERS[input.order], time_zone },
      { perPage: limit, page: number - 1 },
    );
    const issues = await summariesOf(scope, [...page.lists.values()].flat());
    return { total: page.total, has_more: page.hasMore, issues };
  },
});

const getIssue = defineTool({
  name: 'get_issue',
  description: `Reads one issue: its fields, its description as Markdown, its sub-issues, relations and links, and its latest ${MOST_COMMENTS} comments.`,
  input: z.strictObject({ issue: issueName }),
  writes: false,
  async run(scope, input) {
    const { reader } = scope;
    const { id } = await issueNamed(scope, input.issue);
    const [summary, description, children, relations, links, all, projects, members] =
      await Promise.all([
        summaryOf(scope, id),
        textOf(scope, documentName(Issue, id)),
        reader.list(Issue, { parent_id: id }),
        relationsOf(scope, [id]),
        reader.list(IssueLink, { issue_id: id }),
        reader.list(Comment, { issue_id: id }),
        reader.list(Project),
        reader.list(Member),
      ]);
    const brief = (issue: Issue): object => ({
      key: issueKey(
        projects.find((one) => one.id === issue.project_id) ?? { identifier: '' },
        issue,
      ),
      title: issue.name,
    });
    const comments = all
      .toSorted(oldestFirst)
      .slice(-MOST_COMMENTS)
      .map(async (comment) => ({
        author: members.find((member) => member.id === comment.actor)?.display_name,
        created_at: comment.created_at,
        text: await asMarkdown(scope, comment.comment_html),
      }));
    return withoutBlanks({
      ...summary,
      description,
      sub_issues: children.toSorted(compareByAge).map(brief),
      relations: relations
        .get(id)
        ?.map(({ relation_type, issue }) => ({ relation: relation_type, ...brief(issue) })),
      links: links.map(({ title, url }) => ({ title, url })),
      comment_count: all.length,
      comments: await Promise.all(comments),
    });
  },
});

const create = defineTool({
  name: 'create_issue',
  description: 'Creates an issue and gives its key. describe_project has the names that it takes.',
  input: issueInput.required({ title: true }).extend({ project: projectName }),
  writes: true,
  async run(scope, { project: named, description = '', ...input }) {
    const project = await projectNamed(scope, named);
    const patch = await (await Resolver.of(scope, project)).patch(input);
    const id = newId();
    await scope.mutate(createIssue, {
      ...patch,
      id,
      project_id: project.id,
      name: input.title,
      description_html: asHtml(description),
    });
    return summaryOf(scope, id);
  },
});

const update = defineTool({
  name: 'update_issue',
  description:
    'Changes the given fields of an issue and leaves the rest. Null empties a field. A description replaces the whole text.',
  input: issueInput.extend({
    issue: issueName,
    add_assignees: names.optional(),
    remove_assignees: names.optional(),
    add_labels: names.optional(),
    remove_labels: names.optional(),
  }),
  writes: true,
  async run(scope, input) {
    const issue = await issueNamed(scope, input.issue);
    const resolver = await Resolver.of(scope, await scope.reader.read(Project, issue.project_id));
    const lists = (assignees: string[] = [], labels: string[] = []): object => ({
      assignee_ids: resolver.ids('assignee_ids', assignees),
      label_ids: resolver.ids('label_ids', labels),
    });
    // Its policy is also what allows a new description.
    await scope.mutate(updateIssue, {
      id: issue.id,
      patch: await resolver.patch(input, issue),
      add: lists(input.add_assignees, input.add_labels),
      remove: lists(input.remove_assignees, input.remove_labels),
    });
    if (input.description !== undefined)
      await writeText(scope, documentName(Issue, issue.id), input.description);
    return summaryOf(scope, issue.id);
  },
});

const addComment = defineTool({
  name: 'add_comment',
  description: 'Comments on an issue.',
  input: z.strictObject({ issue: issueName, text: markdown.min(1) }),
  writes: true,
  async run(scope, { issue, text }) {
    const { id: issue_id } = await issueNamed(scope, issue);
    const id = newId();
    await scope.mutate(createComment, { id, issue_id, comment_html: asHtml(text) });
    const { created_at, comment_html } = await scope.reader.read(Comment, id);
    return { id, created_at, text: await asMarkdown(scope, comment_html) };
  },
});

export const ISSUE_TOOLS: Tool[] = [queryIssues, getIssue, create, update, addComment];
