import type { ModalView } from '@slack/web-api';
import {
  can,
  createIssue,
  createIssueLink,
  derivedId,
  Issue,
  IssueLink,
  LIMITS,
  Project,
  Refusal,
} from '@slipway/shared-types';
import { z } from 'zod';
import { plainToHtml } from '../../integrations/importers/plain-to-html';
import { firstLine, shortened } from '../integrations/text';
import { issueCard, type Viewer } from './cards';
import { CREATE_ISSUE } from './manifest';
import { messageOfCard, plainText, type Message } from './messages';
import { feedStore } from './slack-stores';

/** Slack's limits. */
const MOST_OPTIONS = 100;
const LONGEST_OPTION = 75;
const LONGEST_INPUT = 3000;

export interface Prefill {
  title: string;
  description?: string;
  channelId: string;
  /** The address of the message that it is made from. */
  source?: string;
}

const typed = z.object({ value: z.object({ value: z.string().nullish() }) });

export const filledForm = z.object({
  id: z.string(),
  private_metadata: z.string().default(''),
  state: z.object({
    values: z.object({
      project: z.object({ value: z.object({ selected_option: z.object({ value: z.string() }) }) }),
      title: typed,
      description: typed,
    }),
  }),
});

export async function projectsToWriteIn({ reader }: Viewer): Promise<Project[]> {
  const projects = await reader.list(Project, { archived_at: null });
  return projects
    .filter(({ id }) => can.editProjectWork(reader.rights, id))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function modalOf(blocks: ModalView['blocks']): ModalView {
  return { type: 'modal', title: plainText('New issue'), close: plainText('Close'), blocks };
}

/** The project that posts to the channel is chosen already. */
export async function issueForm(viewer: Viewer, prefill: Prefill): Promise<ModalView> {
  const projects = await projectsToWriteIn(viewer);
  if (projects.length === 0) {
    throw new Refusal(
      'forbidden',
      'You are not a member of any project in which you can create issues.',
    );
  }
  const feed = await viewer.services.database
    .collection(feedStore)
    .findOne({ workspace_id: viewer.workspaceId, 'channel.id': prefill.channelId });
  const usual = projects.filter(({ id }) => id === feed?.project_id || projects.length === 1);
  const options = [...new Set([...usual, ...projects])]
    .slice(0, MOST_OPTIONS)
    .map(({ id, name }) => ({ value: id, text: plainText(name, LONGEST_OPTION) }));
  const input = { type: 'plain_text_input', action_id: 'value' } as const;
  return {
    ...modalOf([
      {
        type: 'input',
        block_id: 'project',
        label: plainText('Project'),
        element: {
          type: 'static_select',
          action_id: 'value',
          options,
          initial_option: usual.length > 0 ? options[0] : undefined,
        },
      },
      {
        type: 'input',
        block_id: 'title',
        label: plainText('Title'),
        element: {
          ...input,
          max_length: LIMITS.name,
          initial_value: firstLine(prefill.title, LIMITS.name) || undefined,
        },
      },
      {
        type: 'input',
        block_id: 'description',
        label: plainText('Description'),
        optional: true,
        element: {
          ...input,
          multiline: true,
          initial_value: shortened(prefill.description ?? '', LONGEST_INPUT) || undefined,
        },
      },
    ]),
    callback_id: CREATE_ISSUE,
    submit: plainText('Create'),
    private_metadata: prefill.source ?? '',
  };
}

interface Wish {
  /** Slack's name for the command or the form. The same again gives the same issue. */
  occasion: string;
  project_id: string;
  name: string;
  description?: string;
  source?: string;
}

/** As the viewer, and under their rights. */
export async function createFromSlack(viewer: Viewer, wish: Wish): Promise<Message> {
  const { services, reader, workspaceId: workspace_id } = viewer;
  const { tables, pipeline } = services;
  const actor = { workspace_id, user_id: reader.rights.user_id };
  const id = derivedId('slack', actor.user_id, wish.occasion);
  if (!(await tables.get(Issue, workspace_id, id))) {
    const description_html = plainToHtml(wish.description ?? '');
    const { project_id, name } = wish;
    await pipeline.mutate(actor, createIssue, { id, project_id, name, description_html });
  }
  const link = { id: derivedId(id, 'source'), issue_id: id, title: 'Message in Slack' };
  if (wish.source && !(await tables.get(IssueLink, workspace_id, link.id))) {
    await pipeline.mutate(actor, createIssueLink, { ...link, url: wish.source });
  }
  const card = await issueCard(viewer, await reader.read(Issue, id));
  return messageOfCard({ ...card, lines: ['Created', ...card.lines] });
}
