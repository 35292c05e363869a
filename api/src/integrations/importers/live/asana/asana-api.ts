import { z } from 'zod';
import { allOf, pagesOf, type Page } from '../pages';
import { ServiceClient, type Connection } from '../service-client';
import { ServiceError } from '../service-error';
import * as shapes from './asana-shapes';

/** Each task takes further requests, and a page is stored only when it is whole. */
const TASKS_A_PAGE = 20;

type Query = Record<string, string | number>;

export class AsanaApi {
  readonly client: ServiceClient;

  constructor(connection: Connection) {
    const base = `${connection.services.settings.ASANA_URL}/api/1.0`;
    this.client = new ServiceClient(connection, ({ token }) => ({
      base,
      authorization: `Bearer ${token}`,
    }));
  }

  private async one<Data>(path: string, data: z.ZodType<Data>, opt_fields: string): Promise<Data> {
    return (await this.client.json(path, z.object({ data }), { query: { opt_fields } })).data;
  }

  private pages<Item>(
    path: string,
    item: z.ZodType<Item>,
    query: Query,
    from?: string,
  ): AsyncGenerator<Page<Item>> {
    const next_page = z.object({ offset: z.string() }).nullish();
    const schema = z.object({ data: z.array(item), next_page });
    const read = async (offset: string | undefined): Promise<Page<Item>> => {
      const page = await this.client.json(path, schema, {
        query: { limit: 100, ...query, offset },
      });
      return { items: page.data, next: page.next_page?.offset };
    };
    return pagesOf(path, read, from);
  }

  private all<Item>(
    path: string,
    item: z.ZodType<Item>,
    opt_fields: string,
    query?: Query,
  ): Promise<Item[]> {
    return allOf(this.pages(path, item, { ...query, opt_fields }));
  }

  async account(): Promise<string> {
    return (await this.one('/users/me', shapes.asanaNamed, 'name')).name;
  }

  workspaces(): Promise<shapes.AsanaNamed[]> {
    return this.all('/workspaces', shapes.asanaNamed, 'name');
  }

  projects(workspace: string): Promise<shapes.AsanaNamed[]> {
    return this.all(`/workspaces/${workspace}/projects`, shapes.asanaNamed, 'name');
  }

  users(workspace: string): Promise<shapes.AsanaUser[]> {
    return this.all('/users', shapes.asanaUser, 'name,email', { workspace });
  }

  sections(project: string): Promise<shapes.AsanaNamed[]> {
    return this.all(`/projects/${project}/sections`, shapes.asanaNamed, 'name');
  }

  fieldSettings(project: string): Promise<z.infer<typeof shapes.asanaFieldSetting>[]> {
    const path = `/projects/${project}/custom_field_settings`;
    return this.all(path, shapes.asanaFieldSetting, shapes.FIELD_SETTING);
  }

  /** Subtasks count only if they are in the project themselves. */
  async taskCount(project: string): Promise<number> {
    const counts = z.object({ num_tasks: z.number() });
    return (await this.one(`/projects/${project}/task_counts`, counts, 'num_tasks')).num_tasks;
  }

  tasks(project: string, from?: string): AsyncGenerator<Page<shapes.AsanaTask>> {
    const query = { opt_fields: shapes.TASK, limit: TASKS_A_PAGE };
    return this.pages(`/projects/${project}/tasks`, shapes.asanaTask, query, from);
  }

  subtasks(task: string): Promise<shapes.AsanaTask[]> {
    return this.all(`/tasks/${task}/subtasks`, shapes.asanaTask, shapes.TASK);
  }

  stories(task: string): Promise<shapes.TaskParts['stories']> {
    return this.all(`/tasks/${task}/stories`, shapes.asanaStory, shapes.STORY);
  }

  attachments(parent: string): Promise<shapes.TaskParts['attachments']> {
    return this.all('/attachments', shapes.asanaAttachment, shapes.ATTACHMENT, { parent });
  }

  timeEntries(task: string): Promise<shapes.TaskParts['timeEntries']> {
    const path = `/tasks/${task}/time_tracking_entries`;
    return this.all(path, shapes.asanaTimeEntry, shapes.TIME_ENTRY);
  }

  /** A download address may last only two minutes, so it is asked for at the last moment. */
  async download(attachment: string): Promise<AsyncIterable<Uint8Array>> {
    const schema = z.object({ download_url: z.url().nullish() });
    const { download_url } = await this.one(`/attachments/${attachment}`, schema, 'download_url');
    if (!download_url) throw new ServiceError('Asana offers no download of this file.');
    return this.client.download(download_url);
  }
}
