import type { LinkUnfurls } from '@slack/web-api';
import { can, parseOrRefuse } from '@slipway/shared-types';
import { z } from 'zod';
import type { Services } from '../../core/services';
import { unlessRepeated } from '../integrations/incoming';
import { cardOfLink, viewerOf } from './cards';
import { messageOfCard } from './messages';
import { askSlack, type SlackFailure } from './slack-api';
import {
  accountStore,
  forgetTeam,
  noteError,
  readerOfSlackUser,
  teamStore,
  type Team,
} from './slack-stores';

const MOST_PREVIEWS = 10;

const callbackSchema = z.object({
  team_id: z.string(),
  event_id: z.string(),
  event: z.looseObject({ type: z.string() }),
});

const sharedSchema = z.object({
  user: z.string().default(''),
  channel: z.string(),
  message_ts: z.string(),
  source: z.enum(['composer', 'conversations_history']).optional(),
  unfurl_id: z.string().optional(),
  links: z.array(z.object({ url: z.string() })),
});

const ids = z.array(z.string()).default([]);
const revokedSchema = z.object({ tokens: z.object({ oauth: ids, bot: ids }) });

/** Shows only what the person who shares the link may read. */
async function preview(
  services: Services,
  team: Team,
  event: z.infer<typeof sharedSchema>,
): Promise<void> {
  const reader = await readerOfSlackUser(services, team, event.user);
  if (!reader || !can.use(reader.rights, 'INTEGRATIONS')) return;
  const viewer = await viewerOf(services, reader);
  const unfurls: LinkUnfurls = {};
  for (const { url } of event.links.slice(0, MOST_PREVIEWS)) {
    const card = await cardOfLink(viewer, url);
    if (card) unfurls[url] = { blocks: messageOfCard(card).blocks };
  }
  if (Object.keys(unfurls).length === 0) return;
  const { source, unfurl_id, channel, message_ts: ts } = event;
  const place = source && unfurl_id ? { source, unfurl_id } : { channel, ts };
  await askSlack(services, team, (slack) => slack.chat.unfurl({ ...place, unfurls })).catch(
    (error: SlackFailure) => noteError(services, team, `A link got no preview. ${error.message}`),
  );
}

async function act(services: Services, team: Team, event: { type: string }): Promise<void> {
  if (event.type === 'link_shared')
    return preview(services, team, parseOrRefuse(sharedSchema, event));
  if (event.type === 'app_uninstalled') return forgetTeam(services, team);
  if (event.type !== 'tokens_revoked') return;
  const { oauth, bot } = parseOrRefuse(revokedSchema, event).tokens;
  if (bot.length > 0) return forgetTeam(services, team);
  await services.database
    .collection(accountStore)
    .deleteMany({ workspace_id: team.workspace_id, slack_user_id: { $in: oauth } });
}

export async function answerEvent(
  services: Services,
  payload: unknown,
): Promise<object | undefined> {
  const envelope = z.object({ type: z.string(), challenge: z.string().optional() });
  const { type, challenge } = parseOrRefuse(envelope, payload);
  if (type === 'url_verification') return { challenge };
  if (type !== 'event_callback') return undefined;
  const { team_id, event_id, event } = parseOrRefuse(callbackSchema, payload);
  await unlessRepeated(services, [team_id, event_id], async () => {
    const team = await services.database.collection(teamStore).findOne({ team_id });
    if (team) await act(services, team, event);
  });
  return undefined;
}
