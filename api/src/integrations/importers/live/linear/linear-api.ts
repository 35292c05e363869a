import { z } from 'zod';
import { allOf, pagesOf, type Page } from '../pages';
import { ServiceClient, type Connection } from '../service-client';
import * as shapes from './linear-shapes';

const team = z.object({
  id: z.string(),
  key: z.string(),
  name: z.string(),
  issueCount: z.number(),
});
const organization = z.object({ id: z.string(), name: z.string(), urlKey: z.string() });
const member = shapes.linearUser.extend({ displayName: z.string(), app: z.boolean() });
const label = z.object({ name: z.string(), color: z.string(), isGroup: z.boolean() });

export type LinearMember = z.infer<typeof member>;

interface List<Node> {
  /** Its field's name. */
  list: string;
  selection: string;
  node: z.ZodType<Node>;
  /** The team or issue that has the list. Without one it is the organisation's. */
  owner?: { type: 'team' | 'issue'; id: string };
  /** Further arguments, in GraphQL. */
  extra?: string;
  size?: number;
}

const ARCHIVED_TOO = 'includeArchived: true';

export class LinearApi {
  readonly client: ServiceClient;
  readonly uploads: string;

  constructor(connection: Connection) {
    const { LINEAR_API_URL: base, LINEAR_UPLOADS_URL } = connection.services.settings;
    this.uploads = new URL(LINEAR_UPLOADS_URL).origin;
    this.client = new ServiceClient(connection, ({ kind, token }) => ({
      base,
      authorization: kind === 'oauth' ? `Bearer ${token}` : token,
      filesOrigin: this.uploads,
    }));
  }

  /** An answer with errors may lack data anywhere, so it counts as none. */
  private async query<Data>(query: string, data: z.ZodType<Data>, variables = {}): Promise<Data> {
    const schema = z.object({ data, errors: z.array(z.unknown()).max(0).nullish() });
    return (await this.client.json('/graphql', schema, { body: { query, variables } })).data;
  }

  private pages<Node>(asked: List<Node>, from?: string): AsyncGenerator<Page<Node>> {
    const { list, selection, owner, extra = '', size = 100 } = asked;
    const field = `list: ${list}(first: ${size}, after: $after ${extra}) {
      nodes { ${selection} } ${shapes.PAGE_INFO} }`;
    const holder = z.object({ list: shapes.connectionOf(asked.node) });
    const [query, schema] = owner
      ? [
          `query ($id: String!, $after: String) { owner: ${owner.type}(id: $id) { ${field} } }`,
          z.object({ owner: holder }).transform((data) => data.owner),
        ]
      : [`query ($after: String) { ${field} }`, holder];
    const read = async (after: string | undefined): Promise<Page<Node>> => {
      const { nodes, pageInfo } = (await this.query(query, schema, { id: owner?.id, after })).list;
      return { items: nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null };
    };
    return pagesOf(list, read, from);
  }

  private ofTeam<Node>(id: string, list: Omit<List<Node>, 'owner'>): Promise<Node[]> {
    return allOf(this.pages({ ...list, owner: { type: 'team', id } }));
  }

  async account(): Promise<string> {
    const schema = z.object({ viewer: z.object({ name: z.string() }) });
    return (await this.query('{ viewer { name } }', schema)).viewer.name;
  }

  async organization(): Promise<z.infer<typeof organization>> {
    const query = '{ organization { id name urlKey } }';
    return (await this.query(query, z.object({ organization }))).organization;
  }

  teams(): Promise<z.infer<typeof team>[]> {
    const selection = `id key name issueCount(${ARCHIVED_TOO})`;
    return allOf(this.pages({ list: 'teams', selection, node: team }));
  }

  async team(id: string): Promise<{ issueCount: number; timezone: string }> {
    const query = `query ($id: String!) { team(id: $id) { issueCount(${ARCHIVED_TOO}) timezone } }`;
    const schema = z.object({ team: z.object({ issueCount: z.number(), timezone: z.string() }) });
    return (await this.query(query, schema, { id })).team;
  }

  members(): Promise<LinearMember[]> {
    const selection = `${shapes.USER} displayName app`;
    const extra = 'includeDisabled: true';
    return allOf(this.pages({ list: 'users', selection, node: member, extra }));
  }

  /** The team's own and the whole organisation's. */
  labels(teamId: string): Promise<z.infer<typeof label>[]> {
    const own = `{ team: { id: { eq: ${JSON.stringify(teamId)} } } }`;
    const extra = `filter: { or: [${own}, { team: { null: true } }] }`;
    const selection = 'name color isGroup';
    return allOf(this.pages({ list: 'issueLabels', selection, node: label, extra }));
  }

  async states(teamId: string): Promise<shapes.LinearState[]> {
    const list = { list: 'states', selection: shapes.STATE, node: shapes.linearState };
    return (await this.ofTeam(teamId, list)).toSorted((a, b) => a.position - b.position);
  }

  cycles(teamId: string): Promise<shapes.LinearCycle[]> {
    const list = { list: 'cycles', selection: shapes.CYCLE, node: shapes.linearCycle };
    return this.ofTeam(teamId, { ...list, extra: ARCHIVED_TOO });
  }

  projects(teamId: string): Promise<shapes.LinearProject[]> {
    const list = { list: 'projects', selection: shapes.PROJECT, node: shapes.linearProject };
    return this.ofTeam(teamId, { ...list, extra: ARCHIVED_TOO });
  }

  issues(teamId: string, from?: string): AsyncGenerator<Page<shapes.LinearIssue>> {
    const extra = `${ARCHIVED_TOO} filter: { team: { id: { eq: ${JSON.stringify(teamId)} } } }`;
    const list = { list: 'issues', selection: shapes.ISSUE, node: shapes.linearIssue };
    return this.pages({ ...list, extra, size: shapes.ISSUES_A_PAGE }, from);
  }

  /** Adds to each of the issue's lists what Linear has cut off. */
  async complete(issue: shapes.LinearIssue): Promise<shapes.LinearIssue> {
    const owner = { type: 'issue', id: issue.id } as const;
    for (const list of Object.keys(shapes.NESTED) as shapes.NestedList[]) {
      const { nodes, pageInfo }: shapes.Connection<unknown> = issue[list];
      if (!pageInfo.hasNextPage || !pageInfo.endCursor) continue;
      const asked = {
        list,
        owner,
        selection: shapes.NESTED[list],
        node: shapes.nestedShapes[list],
      };
      nodes.push(...(await allOf(this.pages<unknown>(asked, pageInfo.endCursor))));
    }
    return issue;
  }
}
