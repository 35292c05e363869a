import { TZDate } from '@date-fns/tz';
import { format } from 'date-fns/format';
import { markdownToHtml, type MarkdownReferences } from '../../markdown/markdown-to-html';
import type {
  Priority,
  SourceAttachment,
  SourceGroup,
  SourceIssue,
  SourcePerson,
  SourceRelation,
  SourceStatus,
  StatusGroup,
} from '../../source';
import { dayOf, instantOf, titled } from '../translation';
import type { LinearCycle, LinearIssue, LinearProject, LinearState } from './linear-shapes';

const PRIORITIES: Priority[] = ['none', 'urgent', 'high', 'medium', 'low'];

const GROUPS = new Map<string, StatusGroup>([
  ['unstarted', 'unstarted'],
  ['started', 'started'],
  ['completed', 'completed'],
  ['canceled', 'cancelled'],
  ['duplicate', 'cancelled'],
]);

/** What is asked of Linear once. */
export interface LinearTeam {
  timezone: string;
  /** The origin of uploaded files. */
  uploads: string;
  /** By the name that follows an @. */
  people: ReadonlyMap<string, SourcePerson>;
}

export function stateOf({
  id,
  name,
  type,
  color,
}: LinearState): Required<Omit<SourceStatus, 'description'>> {
  return { id, name, color, group: GROUPS.get(type) ?? 'backlog' };
}

/** A cycle runs from midnight to midnight in its team's zone, so its last day ends at `endsAt`. */
export function cycleOf(cycle: LinearCycle, timezone: string): SourceGroup {
  const dayAt = (time: number): string => format(new TZDate(time, timezone), 'yyyy-MM-dd');
  return {
    id: cycle.id,
    name: cycle.name || `Cycle ${cycle.number}`,
    description: cycle.description,
    start_date: dayAt(Date.parse(cycle.startsAt)),
    end_date: dayAt(Date.parse(cycle.endsAt) - 1),
  };
}

export function moduleOf({ startDate, targetDate, ...project }: LinearProject): SourceGroup {
  return { ...project, start_date: dayOf(startDate), end_date: dayOf(targetDate) };
}

function botOf(bot: LinearIssue['botActor']): SourcePerson | null {
  const name = bot?.userDisplayName ?? bot?.name;
  return name ? { id: `bot:${name}`, name } : null;
}

function relationOf(type: string, issue: string, isInverse: boolean): SourceRelation {
  if (type === 'blocks') return { type: isInverse ? 'blocked_by' : 'blocking', issue };
  return { type: type === 'duplicate' ? 'duplicate' : 'relates_to', issue };
}

/** Linear has no list of an issue's files: they are the uploads that its texts link to. */
function textReader(team: LinearTeam, files: Map<string, SourceAttachment>) {
  return (markdown: string, author: SourcePerson | null, created_at: string | null): string => {
    const references: MarkdownReferences = {
      personNamed: (handle) => team.people.get(handle),
      personAt: (address) =>
        team.people.get(
          /^https:\/\/linear\.app\/[^/]+\/profiles\/([^/?#]+)$/.exec(address)?.[1] ?? '',
        ),
      issueAt: (address) =>
        /^https:\/\/linear\.app\/[^/]+\/issue\/([A-Z\d]+-\d+)/.exec(address)?.[1],
      attachmentAt(url) {
        if (!url.startsWith(`${team.uploads}/`)) return undefined;
        const id = new URL(url).pathname;
        const before = markdown.slice(0, Math.max(0, markdown.indexOf(url))).slice(-300);
        const label = /\[([^[\]]+)\]\(<?$/.exec(before)?.[1]?.replaceAll('\\', '');
        const name = label ?? id.split('/').at(-1) ?? 'file';
        if (!files.has(id)) files.set(id, { id, name, url, author, created_at });
        return id;
      },
    };
    return markdownToHtml(markdown, references);
  };
}

/** `issue` holds the whole of each of its lists. */
export function translateLinearIssue(issue: LinearIssue, team: LinearTeam): SourceIssue {
  const files = new Map<string, SourceAttachment>();
  const htmlOf = textReader(team, files);
  const author = issue.creator ?? issue.externalUserCreator ?? botOf(issue.botActor);
  const created_at = instantOf(issue.createdAt);
  const description = htmlOf(issue.description ?? '', author, created_at);
  const comments = issue.comments.nodes
    .toSorted((a, b) => a.createdAt.localeCompare(b.createdAt))
    .map((comment) => {
      const writer = comment.user ?? comment.externalUser ?? botOf(comment.botActor);
      const written = instantOf(comment.createdAt);
      const html = htmlOf(comment.body, writer, written);
      const updated_at = instantOf(comment.editedAt);
      return { id: comment.id, author: writer, html, created_at: written, updated_at };
    });
  const milestone = issue.projectMilestone?.name;
  return {
    external_id: `linear:${issue.id}`,
    key: issue.identifier,
    number: issue.number,
    ...titled(issue.title, description),
    status: stateOf(issue.state),
    priority: PRIORITIES[issue.priority] ?? 'none',
    labels: issue.labels.nodes.map(({ name }) => name),
    start_date: null,
    target_date: dayOf(issue.dueDate),
    created_at,
    updated_at: instantOf(issue.updatedAt),
    completed_at: instantOf(issue.completedAt ?? issue.canceledAt),
    archived_at: instantOf(issue.archivedAt),
    author,
    assignees: issue.assignee ? [issue.assignee] : [],
    subscribers: issue.subscribers.nodes,
    parent: issue.parent?.identifier,
    cycles: issue.cycle ? [cycleOf(issue.cycle, team.timezone)] : [],
    modules: issue.project ? [moduleOf(issue.project)] : [],
    estimate: issue.estimate,
    fields: milestone ? [{ name: 'Milestone', kind: 'option', value: milestone }] : [],
    comments,
    attachments: [...files.values()],
    links: issue.attachments.nodes,
    relations: [
      ...issue.relations.nodes.map((one) =>
        relationOf(one.type, one.relatedIssue.identifier, false),
      ),
      ...issue.inverseRelations.nodes.map((one) =>
        relationOf(one.type, one.issue.identifier, true),
      ),
    ],
  };
}
