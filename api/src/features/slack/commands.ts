import { can, parseIssueKey, parseOrRefuse, Refusal, Workspace } from '@slipway/shared-types';
import { z } from 'zod';
import type { Services } from '../../core/services';
import { unlessRepeated } from '../integrations/incoming';
import { issueByKey } from '../issues/former-keys';
import { issueCard, viewerOf, type Viewer } from './cards';
import { createFromSlack, filledForm, issueForm, modalOf, projectsToWriteIn } from './issue-form';
import { CREATE_ISSUE } from './manifest';
import {
  escaped,
  fromMrkdwn,
  linkLine,
  messageOfCard,
  paragraph,
  unescaped,
  type Message,
} from './messages';
import { askSlack, SlackFailure } from './slack-api';
import { noteError, readerOfSlackUser, teamStore, type Team } from './slack-stores';

const HELP = [
  '/slipway Fix the sign-in page  →  opens a form for a new issue',
  '/slipway ENG: Fix the sign-in page  →  creates it in the project ENG at once',
  '/slipway ENG-12  →  shows you that issue',
  'To make an issue of a message, choose “Create an issue” in its menu.',
].join('\n');

const commandSchema = z.object({
  team_id: z.string(),
  user_id: z.string(),
  channel_id: z.string(),
  trigger_id: z.string().min(1),
  text: z.string().default(''),
});

const named = z.object({ id: z.string() });
const interactionSchema = z.object({ type: z.string(), team: named.nullish(), user: named });

const shortcutSchema = z.object({
  callback_id: z.literal(CREATE_ISSUE),
  trigger_id: z.string(),
  team: z.object({ domain: z.string() }),
  channel: named,
  message: z.object({ ts: z.string(), text: z.string().default('') }),
});

function notice(sentence: string): Message {
  return { text: escaped(sentence), blocks: [paragraph(sentence)] };
}

async function invitation(services: Services, team: Team): Promise<Message> {
  const workspace = await services.tables.get(Workspace, team.workspace_id, team.workspace_id);
  const url = services.address.url(`/${workspace?.slug}/settings/connected-accounts`);
  const { text, blocks } = notice(
    'Connect your Slack account to Slipway first, so that it knows who you are.',
  );
  return { text, blocks: [...blocks, linkLine('Connect your account', url)] };
}

/** Runs as the member behind a Slack user. Whatever stands in the way becomes a message for them. */
async function asMember<Result>(
  services: Services,
  team: Team,
  slackUserId: string,
  work: (viewer: Viewer) => Promise<Result>,
): Promise<Result | Message> {
  const reader = await readerOfSlackUser(services, team, slackUserId);
  if (!reader) return invitation(services, team);
  try {
    can.use.demand(reader.rights, 'INTEGRATIONS');
    return await work(await viewerOf(services, reader));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error instanceof SlackFailure) await noteError(services, team, error.message);
    return notice(error.message);
  }
}

async function runCommand(
  viewer: Viewer,
  team: Team,
  { text, trigger_id, channel_id }: z.infer<typeof commandSchema>,
): Promise<Message | undefined> {
  const words = unescaped(text).trim();
  if (words.toLowerCase() === 'help') return notice(HELP);
  if (/^\S+$/.test(words) && parseIssueKey(words)) {
    const issue = await issueByKey(viewer, words);
    if (!issue) return notice(`You can see no issue ${words.toUpperCase()}.`);
    return messageOfCard(await issueCard(viewer, issue));
  }
  // "Create" with a capital is how many a title starts.
  const title = words.replace(/^create(\s+|$)/, '');
  const [, identifier, name] = /^([^\s:]+):\s*(\S.*)$/s.exec(title) ?? [];
  const projects = await projectsToWriteIn(viewer);
  const project = projects.find((one) => one.identifier === identifier?.toUpperCase());
  if (project && name) {
    const [first = '', ...rest] = name.split('\n');
    const wish = { project_id: project.id, name: first, description: rest.join('\n') };
    return createFromSlack(viewer, { ...wish, occasion: trigger_id });
  }
  const description = title.includes('\n') ? title : undefined;
  const view = await issueForm(viewer, { title, description, channelId: channel_id });
  await askSlack(viewer.services, team, (slack) => slack.views.open({ trigger_id, view }));
  return undefined;
}

/** The answer is shown to the caller alone. */
export async function answerCommand(
  services: Services,
  given: unknown,
): Promise<object | undefined> {
  const command = parseOrRefuse(commandSchema, given);
  const { team_id, user_id, trigger_id } = command;
  const team = await services.database.collection(teamStore).findOne({ team_id });
  const message = team
    ? await unlessRepeated(services, [team._id, trigger_id], () =>
        asMember(services, team, user_id, (viewer) => runCommand(viewer, team, command)),
      )
    : notice('This Slack workspace is not connected to Slipway. An admin connects it in Settings.');
  return message && { response_type: 'ephemeral', ...message };
}

async function openFromMessage(
  services: Services,
  team: Team,
  slackUserId: string,
  shortcut: z.infer<typeof shortcutSchema>,
): Promise<void> {
  const { trigger_id, channel, message } = shortcut;
  const text = fromMrkdwn(message.text);
  const source = `https://${shortcut.team.domain}.slack.com/archives/${channel.id}/p${message.ts.replace('.', '')}`;
  const prefill = { title: text, description: text, channelId: channel.id, source };
  const shown = await asMember(services, team, slackUserId, (viewer) => issueForm(viewer, prefill));
  const view = 'type' in shown ? shown : modalOf(shown.blocks);
  await askSlack(services, team, (slack) => slack.views.open({ trigger_id, view })).catch(
    (error: SlackFailure) => noteError(services, team, `A form was not opened. ${error.message}`),
  );
}

/** A refusal is shown in the form, which keeps what was typed. */
async function submit(
  services: Services,
  team: Team,
  slackUserId: string,
  { id, state, private_metadata }: z.infer<typeof filledForm>,
): Promise<object> {
  const { project, title, description } = state.values;
  const outcome = await asMember(services, team, slackUserId, async (viewer) => ({
    created: await createFromSlack(viewer, {
      occasion: id,
      project_id: project.value.selected_option.value,
      name: title.value.value ?? '',
      description: description.value.value ?? '',
      source: private_metadata,
    }),
  }));
  return 'created' in outcome
    ? { response_action: 'update', view: modalOf(outcome.created.blocks) }
    : { response_action: 'errors', errors: { title: unescaped(outcome.text) } };
}

export async function answerInteraction(
  services: Services,
  payload: unknown,
): Promise<object | undefined> {
  const { type, user, ...origin } = parseOrRefuse(interactionSchema, payload);
  const teams = services.database.collection(teamStore);
  const team = origin.team && (await teams.findOne({ team_id: origin.team.id }));
  if (!team) throw new Refusal('not_found', 'This Slack workspace is not connected.');
  if (type === 'view_submission') {
    const { view } = parseOrRefuse(z.object({ view: filledForm }), payload);
    return submit(services, team, user.id, view);
  }
  if (type !== 'message_action') return undefined;
  const shortcut = parseOrRefuse(shortcutSchema, payload);
  await unlessRepeated(services, [team._id, shortcut.trigger_id], () =>
    openFromMessage(services, team, user.id, shortcut),
  );
  return undefined;
}
