import { ADMIN, derivedId, Issue, MEMBER, Member, changesOf } from '@slipway/shared-types';
import type { Actor } from './pipeline';
import type { ServerTransaction } from './server-transaction';

/** Someone for the server's own changes to be credited to. It has no account and no seat. */
export interface Bot {
  id: string;
  name: string;
}

export function botNamed(name: string): Bot {
  return { id: derivedId('bot', name), name };
}

export function actorOfBot(bot: Bot, workspace_id: string): Actor {
  return { workspace_id, user_id: bot.id };
}

/**
 * Runs ordinary mutations with the rights of one project's admin. The transaction's actor must be
 * the bot. Its member row is inactive, so that it gives a name and no rights.
 */
export function actAsBot(
  tx: ServerTransaction,
  bot: Bot,
  projectId: string,
  work: () => void,
): void {
  const { id, name } = bot;
  if (!tx.get(Member, id)) {
    const profile = { display_name: name, first_name: name, last_name: '', is_fictional: false };
    tx.create(Member, { id, ...profile, role: MEMBER, is_bot: true, is_active: false });
  }
  tx.assume({ user_id: id, role: MEMBER, projects: new Map([[projectId, ADMIN]]) });
  work();
  for (const { after } of changesOf(tx, Issue)) {
    if (!after?.subscriber_ids.includes(id)) continue;
    tx.put(Issue, { ...after, subscriber_ids: after.subscriber_ids.filter((one) => one !== id) });
  }
}
