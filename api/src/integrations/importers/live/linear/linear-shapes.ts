import { z } from 'zod';

// Each selection stands beside the shape of its answer.

const text = z.string().nullish();

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

export interface Connection<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export function connectionOf<Node>(node: z.ZodType<Node>): z.ZodType<Connection<Node>> {
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: text });
  return z.object({ nodes: z.array(node), pageInfo });
}

export const USER = 'id name email';
export const linearUser = z.object({ id: z.string(), name: z.string(), email: text });

export const STATE = 'id name type color position';
export const linearState = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string(),
  color: z.string(),
  position: z.number(),
});
export type LinearState = z.infer<typeof linearState>;

export const CYCLE = 'id name number description startsAt endsAt';
export const linearCycle = z.object({
  id: z.string(),
  name: text,
  number: z.number(),
  description: text,
  startsAt: z.string(),
  endsAt: z.string(),
});
export type LinearCycle = z.infer<typeof linearCycle>;

export const PROJECT = 'id name description startDate targetDate';
export const linearProject = z.object({
  id: z.string(),
  name: z.string(),
  description: text,
  startDate: text,
  targetDate: text,
});
export type LinearProject = z.infer<typeof linearProject>;

const bot = z.object({ name: text, userDisplayName: text }).nullish();
const BOT = 'botActor { name userDisplayName }';
const other = z.object({ id: z.string(), identifier: z.string() });

/** The lists inside an issue, which Linear cuts off. */
export const NESTED = {
  comments: `id body createdAt editedAt user { ${USER} } externalUser { ${USER} } ${BOT}`,
  labels: 'name',
  relations: 'type relatedIssue { id identifier }',
  inverseRelations: 'type issue { id identifier }',
  attachments: 'title url',
  subscribers: USER,
};
export type NestedList = keyof typeof NESTED;

export const nestedShapes = {
  comments: z.object({
    id: z.string(),
    body: z.string(),
    createdAt: z.string(),
    editedAt: text,
    user: linearUser.nullish(),
    externalUser: linearUser.nullish(),
    botActor: bot,
  }),
  labels: z.object({ name: z.string() }),
  relations: z.object({ type: z.string(), relatedIssue: other }),
  inverseRelations: z.object({ type: z.string(), issue: other }),
  attachments: z.object({ title: z.string(), url: z.string() }),
  subscribers: linearUser,
};

// A query may cost 10,000 points, and nested lists multiply: 25 issues cost about 5,000.
export const ISSUES_A_PAGE = 25;
const nestedSelections = Object.entries(NESTED).map(
  ([list, selection]) => `${list}(first: 10) { nodes { ${selection} } ${PAGE_INFO} }`,
);

export const ISSUE = `id identifier number title description priority estimate dueDate
  createdAt updatedAt completedAt canceledAt archivedAt trashed
  state { ${STATE} } assignee { ${USER} } creator { ${USER} } externalUserCreator { ${USER} } ${BOT}
  parent { id identifier } cycle { ${CYCLE} } project { ${PROJECT} } projectMilestone { name }
  ${nestedSelections.join(' ')}`;

export const linearIssue = z.object({
  id: z.string(),
  identifier: z.string(),
  number: z.number(),
  title: z.string(),
  description: text,
  priority: z.number(),
  estimate: z.number().nullish(),
  dueDate: text,
  createdAt: z.string(),
  updatedAt: z.string(),
  completedAt: text,
  canceledAt: text,
  archivedAt: text,
  trashed: z.boolean().nullish(),
  state: linearState,
  assignee: linearUser.nullish(),
  creator: linearUser.nullish(),
  externalUserCreator: linearUser.nullish(),
  botActor: bot,
  parent: other.nullish(),
  cycle: linearCycle.nullish(),
  project: linearProject.nullish(),
  projectMilestone: z.object({ name: z.string() }).nullish(),
  comments: connectionOf(nestedShapes.comments),
  labels: connectionOf(nestedShapes.labels),
  relations: connectionOf(nestedShapes.relations),
  inverseRelations: connectionOf(nestedShapes.inverseRelations),
  attachments: connectionOf(nestedShapes.attachments),
  subscribers: connectionOf(nestedShapes.subscribers),
});
export type LinearIssue = z.infer<typeof linearIssue>;
