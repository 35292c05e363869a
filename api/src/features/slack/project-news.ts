import {
  Comment,
  Cycle,
  CycleUpdate,
  GUEST,
  Issue,
  Member,
  MEMBER,
  Project,
  State,
  type LogEntry,
  type SlackTopic,
} from '@slipway/shared-types';
import { Reader } from '../../core/reads/reader';
import type { Services } from '../../core/services';
import { shortened } from '../integrations/text';
import { issueCard, viewerOf, type Viewer } from './cards';
import type { Card } from './messages';
import type { Feed } from './slack-stores';

/** More news than this at once, as from a bulk edit, is one message. */
const MOST_APART = 5;
const MOST_LISTED = 10;
/** Nobody's doing, or the past being brought in. */
const QUIET = /^(import|sweep|trash)|restore|transfer|backfill/;

export interface News {
  /** The position in the log up to which it tells. */
  seq: number;
  card: Card;
}

function topicOf(
  { entity, data, previous, mutation }: LogEntry,
  projectId: string,
): SlackTopic | undefined {
  if (!data || !('project_id' in data) || data.project_id !== projectId) return undefined;
  if (QUIET.test(mutation)) return undefined;
  if (previous) return entity === Issue.name && 'state_id' in previous ? 'state' : undefined;
  if (entity === Issue.name) return 'created';
  if (entity === Comment.name) return 'comment';
  return entity === CycleUpdate.name ? 'cycle_update' : undefined;
}

async function cardOf(viewer: Viewer, entry: LogEntry): Promise<Card | undefined> {
  const { services, reader, slug } = viewer;
  const actor = await services.tables.get(Member, reader.workspaceId, entry.actor_id);
  const who = actor?.display_name ?? 'Someone';
  if (entry.entity === CycleUpdate.name) {
    const [update] = await reader.getMany(CycleUpdate, [entry.id]);
    const [cycle] = update ? await reader.getMany(Cycle, [update.cycle_id]) : [];
    if (!update || !cycle) return undefined;
    const url = services.address.url(`/${slug}/projects/${cycle.project_id}/cycles/${cycle.id}`);
    const lines = [`${who} says it is ${update.status.replace('_', ' ')}`];
    return { label: 'Cycle', url, title: cycle.name, quote: update.description, lines };
  }
  // Read anew, so that nothing is posted that has been deleted or moved away meanwhile.
  const [comment] = entry.entity === Comment.name ? await reader.getMany(Comment, [entry.id]) : [];
  const [issue] = await reader.getMany(Issue, [comment?.issue_id ?? entry.id]);
  if (!issue) return undefined;
  const card = await issueCard(viewer, issue);
  if (comment) return { ...card, lines: [`${who} commented`], quote: comment.comment_stripped };
  if (!entry.previous) return { ...card, lines: [`${who} created it`, ...card.lines] };
  const [state] = await reader.getMany(State, [(entry.data as Issue).state_id]);
  return state && { ...card, lines: [`${who} moved it to ${state.name}`] };
}

export async function projectNews(
  services: Services,
  feed: Feed,
  entries: readonly LogEntry[],
): Promise<News[]> {
  const { workspace_id, project_id, topics, told_up_to } = feed;
  const wanted = entries.filter((entry) => {
    const topic = entry.seq > told_up_to && topicOf(entry, project_id);
    return topic && topics.includes(topic);
  });
  const last = wanted.at(-1);
  if (!last) return [];
  const rights = {
    user_id: feed._id,
    role: MEMBER,
    projects: new Map([[project_id, GUEST] as const]),
  } as const;
  const viewer = await viewerOf(services, new Reader(services.tables, workspace_id, rights));
  const news: News[] = [];
  for (const entry of wanted.slice(0, MOST_LISTED)) {
    const card = await cardOf(viewer, entry);
    if (card) news.push({ seq: entry.seq, card });
  }
  if (wanted.length <= MOST_APART) return news;

  const [project] = await viewer.reader.getMany(Project, [project_id]);
  if (!project) return [];
  const lines = news.map(
    ({ card }) => `${card.label} ${shortened(card.title, 80)}: ${card.lines[0]}`,
  );
  if (wanted.length > MOST_LISTED) lines.push(`And ${wanted.length - MOST_LISTED} more`);
  const url = services.address.url(`/${viewer.slug}/projects/${project_id}/issues`);
  const title = `${wanted.length} updates in ${project.name}`;
  return [{ seq: last.seq, card: { label: project.identifier, url, title, lines } }];
}
