import { newId } from '@slipway/shared-types';
import { guests, sending, signedIn, team } from './rows';

const CHAT = '/api/v1/chat';
const inWorkspace = (fields) => sending(() => ({ workspace_slug: team.slug, ...fields }));
const inUnknownChat = (fields) => [signedIn(404), sending(() => ({ chat_id: newId(), ...fields }))];

/** This server has no AI endpoint, so whoever may ask is told 409, and nobody has a chat. */
export const ASSISTANT = {
  [`POST ${CHAT}/get-answer/`]: [guests(409), inWorkspace({ chat_id: newId(), query: 'Why?' })],
  [`POST ${CHAT}/get-user-threads/`]: [guests(200), inWorkspace()],
  [`POST ${CHAT}/search-chats/`]: [guests(200), inWorkspace({ query: 'x' })],
  [`POST ${CHAT}/get-placeholder/`]: [guests(200), inWorkspace()],
  [`POST ${CHAT}/get-chat-history-object/`]: inUnknownChat(),
  [`POST ${CHAT}/generate-title/`]: inUnknownChat(),
  [`POST ${CHAT}/feedback/`]: inUnknownChat({ message_index: 0, feedback: null }),
  [`POST ${CHAT}/decide-change/`]: inUnknownChat({ change_id: newId(), is_confirmed: true }),
  [`POST ${CHAT}/delete-chat/`]: inUnknownChat(),
  [`GET ${CHAT}/get-models/`]: [signedIn(409)],
  [`GET ${CHAT}/get-templates/`]: [signedIn(200)],
  'POST W/text-operations/': [guests(409), sending(() => ({ task: 'SIMPLIFY', html: '<p>x</p>' }))],
  'POST /api/instances/assistant-check/': [signedIn(403)],
};
