import type { SourceThing } from '@slipway/shared-types';
import { z } from 'zod';
import type { SourceAttachment } from '../../source';
import type { Credential } from '../credentials';
import { allOf, offsetPage, pagesOf, type Page } from '../pages';
import { ServiceClient, type Connection, type Endpoint } from '../service-client';
import { NotConnected, ServiceError } from '../service-error';
import { listOf } from '../translation';
import * as shapes from './jira-shapes';

export const RESOURCES_PATH = '/oauth/token/accessible-resources';

const PAGE_SIZE = 100;
const ISSUES_A_PAGE = 50;

const project = shapes.jiraNamed.extend({ key: z.string() });
const total = z.number().optional();

/** A token is for one site, which is known by its host. OAuth gives Atlassian's ids. */
function resourceOfSite(site: string): SourceThing {
  const { host, pathname } = new URL(site);
  return { id: host.replace(/[^\w.:-]/g, '-'), name: host + pathname.replace(/\/$/, '') };
}

function endpointOf(
  { services, owner }: Connection,
  resourceId: string | undefined,
  { kind, token, email, site = '', cloud_id }: Credential,
): Endpoint {
  const gateway = services.settings.JIRA_API_URL;
  if (kind === 'oauth') {
    const base = resourceId ? `${gateway}/ex/jira/${resourceId}` : gateway;
    return { base, authorization: `Bearer ${token}` };
  }
  if (resourceId && resourceId !== resourceOfSite(site).id) {
    throw new NotConnected(`Jira is now connected to ${site}, which is not this import’s site.`);
  }
  if (owner.service === 'jira-server') return { base: site, authorization: `Bearer ${token}` };
  return {
    base: cloud_id ? `${gateway}/ex/jira/${cloud_id}` : site,
    authorization: `Basic ${Buffer.from(`${email}:${token}`).toString('base64')}`,
  };
}

/** Reads one Jira site: Cloud through version 3 of its API, Server through version 2. */
export class JiraApi {
  readonly client: ServiceClient;
  readonly isCloud: boolean;

  constructor(connection: Connection, resourceId?: string) {
    this.isCloud = connection.owner.service === 'jira';
    this.client = new ServiceClient(connection, (one) => endpointOf(connection, resourceId, one));
  }

  private get<Schema extends z.ZodType>(
    path: string,
    schema: Schema,
    query?: Record<string, string | number | undefined>,
  ): Promise<z.output<Schema>> {
    return this.client.json(`/rest/api/${this.isCloud ? 3 : 2}${path}`, schema, { query });
  }

  private values<Item extends z.ZodType>(
    what: string,
    path: string,
    item: Item,
    maxResults = PAGE_SIZE,
  ): Promise<z.output<Item>[]> {
    const schema = z.object({ values: z.array(item), total });
    return allOf(
      pagesOf(what, async (startAt) => {
        const page = await this.get(path, schema, { startAt, maxResults });
        return offsetPage(startAt, page.values, page.total);
      }),
    );
  }

  /** Fails unless the token works. A search would succeed for a visitor too, and find nothing. */
  async account(): Promise<string> {
    const me = await this.get('/myself', shapes.jiraUser);
    const name = me.displayName ?? me.name;
    if (!name) throw new ServiceError('The address answers, but not as Jira does. Check it.');
    return name;
  }

  async resources(): Promise<SourceThing[]> {
    const { kind, site = '' } = await this.client.credential();
    if (kind === 'token') return [resourceOfSite(site)];
    const sites = await this.client.json(RESOURCES_PATH, z.array(shapes.jiraNamed));
    // A site is listed once for each of its products.
    return [...new Map(sites.map((one) => [one.id, one])).values()];
  }

  projects(): Promise<z.output<typeof project>[]> {
    if (!this.isCloud) return this.get('/project', z.array(project));
    return this.values('projects', '/project/search', project);
  }

  async statuses(projectId: string): Promise<shapes.JiraStatus[]> {
    const schema = z.array(z.object({ statuses: z.array(shapes.jiraStatus) }));
    const types = await this.get(`/project/${projectId}/statuses`, schema);
    const statuses = types.flatMap((type) => type.statuses);
    return [...new Map(statuses.map((status) => [status.id, status])).values()];
  }

  priorities(): Promise<SourceThing[]> {
    return this.get('/priority', z.array(shapes.jiraNamed));
  }

  /** Cloud's are the whole site's. Server has no such list, so its issues are asked. */
  async labels(projectId: string | undefined): Promise<string[]> {
    if (this.isCloud) return this.values('labels', '/label', z.string(), 1000);
    const jql = `${projectId ? `${jqlOf(projectId)} AND ` : ''}labels is not EMPTY ORDER BY key ASC`;
    const issue = z.object({ id: z.string(), fields: z.object({ labels: z.array(z.string()) }) });
    const schema = z.object({ issues: z.array(issue), total });
    const pages = pagesOf('labels', async (startAt) => {
      const query = { jql, startAt, maxResults: 1000, fields: 'labels' };
      const page = await this.get('/search', schema, query);
      return offsetPage(startAt, page.issues, page.total);
    });
    return [...new Set((await allOf(pages)).flatMap(({ fields }) => fields.labels))];
  }

  fields(): Promise<shapes.JiraField[]> {
    return this.get('/field', z.array(shapes.jiraField));
  }

  components(projectId: string): Promise<z.output<typeof shapes.jiraComponent>[]> {
    return this.get(`/project/${projectId}/components`, z.array(shapes.jiraComponent));
  }

  users(): Promise<shapes.JiraUser[]> {
    const path = this.isCloud ? '/users/search' : '/user/search';
    const everyone = this.isCloud ? {} : { username: '.', includeInactive: 'true' };
    return allOf(
      pagesOf('users', async (startAt) => {
        const query = { ...everyone, startAt, maxResults: 1000 };
        return offsetPage(startAt, await this.get(path, z.array(shapes.jiraUser), query));
      }),
    );
  }

  /** Cloud's is an estimate. */
  async issueCount(projectId: string): Promise<number> {
    const jql = jqlOf(projectId);
    if (!this.isCloud) {
      const schema = z.object({ total: z.number() });
      return (await this.get('/search', schema, { jql, maxResults: 0 })).total;
    }
    const path = '/rest/api/3/search/approximate-count';
    return (await this.client.json(path, z.object({ count: z.number() }), { body: { jql } })).count;
  }

  async issues(projectId: string, cursor: string | undefined): Promise<Page<shapes.JiraIssue>> {
    const jql = `${jqlOf(projectId)} ORDER BY key ASC`;
    const query = { jql, fields: '*all', maxResults: ISSUES_A_PAGE };
    const issues = z.array(shapes.jiraIssue);
    if (!this.isCloud) {
      const schema = z.object({ issues, total });
      const page = await this.get('/search', schema, { ...query, startAt: cursor });
      return offsetPage(cursor, page.issues, page.total);
    }
    const schema = z.object({ issues, nextPageToken: z.string().nullish() });
    const more = { expand: 'renderedFields', nextPageToken: cursor };
    const page = await this.get('/search/jql', schema, { ...query, ...more });
    return { items: page.issues, next: page.nextPageToken };
  }

  comments(key: string): Promise<z.output<typeof shapes.jiraComment>[]> {
    const expand = this.isCloud ? 'renderedBody' : undefined;
    return allOf(
      pagesOf(`comments of ${key}`, async (startAt) => {
        const query = { startAt, maxResults: PAGE_SIZE, expand };
        const page = await this.get(`/issue/${key}/comment`, shapes.commentPage, query);
        return offsetPage(startAt, page.comments, page.total);
      }),
    );
  }

  worklogs(key: string): Promise<z.output<typeof shapes.jiraWorklog>[]> {
    return allOf(
      pagesOf(`worklogs of ${key}`, async (startAt) => {
        const page = await this.get(`/issue/${key}/worklog`, shapes.worklogPage, { startAt });
        return offsetPage(startAt, page.worklogs, page.total ?? 0);
      }),
    );
  }

  async webLinks(key: string): Promise<{ url: string; title?: string | null }[]> {
    const link = z.object({ object: z.object({ url: z.string(), title: z.string().nullish() }) });
    return (await this.get(`/issue/${key}/remotelink`, listOf(link))).map(({ object }) => object);
  }

  /** Always from where the API is, whatever host the site believes it has. */
  download({ id, name, size }: SourceAttachment): Promise<AsyncIterable<Uint8Array>> {
    const file = encodeURIComponent(id);
    if (this.isCloud) return this.client.download(`/rest/api/3/attachment/content/${file}`, size);
    return this.client.download(`/secure/attachment/${file}/${encodeURIComponent(name)}`, size);
  }
}

/** Quotes make a key safe that is also a word of JQL. */
function jqlOf(projectId: string): string {
  return `project = ${/^\d+$/.test(projectId) ? projectId : JSON.stringify(projectId)}`;
}
