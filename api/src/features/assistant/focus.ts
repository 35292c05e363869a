import {
  can,
  Issue,
  issueKey,
  Page,
  Project,
  Refusal,
  Workspace,
  type Focus,
} from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import { TOOLS } from '../tools/tools';
import type { Research } from './research';

const READERS = { project: 'describe_project', issue: 'get_issue', page: 'read_page' };

async function nameIfReadable(
  { reader, rights }: WorkspaceScope,
  { entity_type, entity_identifier: id }: Focus,
): Promise<string | undefined> {
  switch (entity_type) {
    case 'workspace':
      return (await reader.getMany(Workspace, [id]))[0]?.name;
    case 'project':
      return can.readProject(rights, id) ? (await reader.read(Project, id)).name : undefined;
    case 'page':
      return (await reader.getMany(Page, [id])).map((page) => page.name || 'Untitled')[0];
    case 'issue': {
      const [issue] = await reader.getMany(Issue, [id]);
      return issue && issueKey(await reader.read(Project, issue.project_id), issue);
    }
  }
}

/** Refuses a focus that the caller may not read. */
export async function nameOfFocus(scope: WorkspaceScope, focus: Focus): Promise<string> {
  const name = await nameIfReadable(scope, focus);
  if (name !== undefined) return name;
  throw new Refusal(
    'not_found',
    `The ${focus.entity_type} in focus is deleted, or not open to you. Choose another focus.`,
  );
}

/** What the model is told of the focus, read as it would read it itself. */
export async function describeFocus(
  scope: WorkspaceScope,
  research: Research,
  focus: Focus,
): Promise<string> {
  const { entity_type: type, entity_identifier: id } = focus;
  const name = await nameOfFocus(scope, focus);
  const tool = type !== 'workspace' && TOOLS.find((one) => one.name === READERS[type]);
  if (!tool) return `The chat is about the whole workspace, “${name}”.`;
  return `The chat is about the ${type} “${name}”: “this” or “it” means that, and you look there first. Here it is, as data:
${await research.read(tool, { [type]: id })}`;
}
