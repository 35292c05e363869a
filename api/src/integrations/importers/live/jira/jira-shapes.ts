import { z } from 'zod';
import { listOf } from '../translation';

// The parts of Jira's answers that are read. Cloud and Server share them.

const text = z.string().nullish();
export const jiraId = z.union([z.string(), z.number()]).transform(String);
export const jiraNamed = z.object({ id: jiraId, name: z.string() });

export const jiraUser = z.object({
  accountId: text,
  accountType: text,
  name: text,
  key: text,
  displayName: text,
  emailAddress: text,
});
export type JiraUser = z.infer<typeof jiraUser>;

export const jiraStatus = jiraNamed.extend({
  statusCategory: z.object({ key: text }).nullish(),
});
export type JiraStatus = z.infer<typeof jiraStatus>;

export const jiraComponent = jiraNamed.extend({ description: text });

export const jiraComment = z.object({
  id: jiraId,
  author: jiraUser.nullish(),
  body: z.unknown().optional(),
  renderedBody: text,
  created: text,
  updated: text,
  visibility: z.object({ value: text }).nullish(),
});

export const jiraWorklog = z.object({
  id: jiraId,
  author: jiraUser.nullish(),
  comment: z.unknown().optional(),
  started: text,
  timeSpentSeconds: z.number().default(0),
});

const total = z.number().optional();
export const commentPage = z.object({ comments: listOf(jiraComment), total });
export const worklogPage = z.object({ worklogs: listOf(jiraWorklog), total });

export const jiraAttachment = z.object({
  id: jiraId,
  filename: z.string(),
  content: text,
  mimeType: text,
  size: z.number().nullish(),
  author: jiraUser.nullish(),
  created: text,
});
export type JiraAttachment = z.infer<typeof jiraAttachment>;

const otherIssue = z.object({ key: z.string() }).nullish();

export const jiraLink = z.object({
  type: z.object({ name: text, outward: text }),
  inwardIssue: otherIssue,
  outwardIssue: otherIssue,
});
export type JiraLink = z.infer<typeof jiraLink>;

export const jiraIssue = z.object({
  id: jiraId,
  key: z.string(),
  fields: z.looseObject({
    summary: text,
    description: z.unknown().optional(),
    status: jiraStatus.nullish(),
    priority: jiraNamed.nullish(),
    issuetype: z.object({ name: z.string() }).nullish(),
    labels: listOf(z.string()),
    components: listOf(jiraComponent),
    creator: jiraUser.nullish(),
    reporter: jiraUser.nullish(),
    assignee: jiraUser.nullish(),
    parent: otherIssue,
    created: text,
    updated: text,
    resolutiondate: text,
    duedate: text,
    timeoriginalestimate: z.number().nullish(),
    timespent: z.number().nullish(),
    comment: commentPage.nullish(),
    worklog: worklogPage.nullish(),
    attachment: listOf(jiraAttachment),
    issuelinks: listOf(jiraLink),
  }),
  renderedFields: z
    .object({
      description: text,
      comment: z.object({ comments: listOf(z.object({ id: jiraId, body: text })) }).nullish(),
    })
    .nullish()
    .catch(null),
});
export type JiraIssue = z.infer<typeof jiraIssue>;

export const jiraField = z.object({
  id: z.string(),
  name: z.string(),
  schema: z.object({ type: text, items: text, custom: text }).nullish(),
});
export type JiraField = z.infer<typeof jiraField>;
