import { can, fields, invalidField, notFound, Workspace } from '@slipway/shared-types';
import { z } from 'zod';
import type { UserScope, WorkspaceScope } from '../../core/http/scopes';
import { endpointOf, modelsOf, type Endpoint } from '../../integrations/ai/endpoint';
import { chatStore, type StoredChat } from './chat-stores';

export const chatId = fields.id.describe('A UUID, which the caller makes for a new chat');
export const workspaceSlug = z.string().max(100).optional().describe('A token implies its own');
export const ignored = z.unknown().optional().describe('Ignored');
export const modelName = z.string().max(200).optional().describe('One of those of get-models');

/** By the rights of this moment. */
export async function enterById<Scope extends UserScope>(
  scope: Scope,
  workspaceId: string,
  noun = Workspace.noun,
): Promise<Scope & WorkspaceScope> {
  const { services, caller } = scope;
  const reader = await services.access.readerOf(workspaceId, caller.user_id);
  const isElsewhere = (caller.workspace_id ?? workspaceId) !== workspaceId;
  if (isElsewhere || reader.rights.role === null) throw notFound(noun);
  return { ...scope, workspaceId, reader, rights: reader.rights };
}

/** The workspace that a body names, or else a token. */
export async function enterNamed(scope: UserScope, slug?: string): Promise<WorkspaceScope> {
  const { services, caller } = scope;
  const id = slug ? await services.access.workspaceIdOf(slug, caller) : caller.workspace_id;
  if (!id) throw invalidField('workspace_slug', '“workspace_slug” is required.');
  return enterById(scope, id);
}

export interface ChatScope extends WorkspaceScope {
  chat: StoredChat;
}

/** A chat is its owner's alone, for as long as they are in its workspace. */
export async function enterChat(scope: UserScope, _id: string): Promise<ChatScope> {
  const { services, caller } = scope;
  const chats = services.database.collection(chatStore);
  const chat = await chats.findOne({ _id, user_id: caller.user_id });
  if (!chat || (chat.expires_at && chat.expires_at <= services.now())) throw notFound('Chat');
  return { ...(await enterById(scope, chat.workspace_id, 'Chat')), chat };
}

export interface ChosenModel {
  endpoint: Endpoint;
  model: string;
}

/** Every call of the model on a user's behalf begins here. */
export async function chooseModel(scope: WorkspaceScope, llm?: string): Promise<ChosenModel> {
  const { services, rights } = scope;
  can.useAssistant.demand(rights);
  const endpoint = await endpointOf(services);
  await services.limits.spend('assistant', rights.user_id);
  const models = await modelsOf(endpoint);
  if (llm && !models.includes(llm))
    throw invalidField('llm', `There is no model “${llm}”. There are: ${models.join(', ')}.`);
  return { endpoint, model: llm || models[0] };
}
