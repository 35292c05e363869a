import {
  ADMIN,
  CodeLink,
  codeLinkFields,
  derivedId,
  fields,
  Issue,
  Project,
  pullRequestStatesSchema,
  State,
  type PullRequestStates,
} from '@slipway/shared-types';
import { z } from 'zod';
import { storedId } from '../../core/database/tables';
import { actAsBot, actorOfBot } from '../../core/pipeline/bots';
import {
  AS_SYSTEM,
  defineServerMutation,
  type ServerTransaction,
} from '../../core/pipeline/server-transaction';
import { Reader } from '../../core/reads/reader';
import type { Services } from '../../core/services';
import { issueByKey } from '../issues/former-keys';
import { botOf, pullRequestStateStore, type Connection } from './connections';
import { isFinished, moveOrReport } from './move-issue';
import type { Sighting } from './sightings';

export async function pullRequestStatesOf(
  { database }: Services,
  workspaceId: string,
  projectId: string,
): Promise<PullRequestStates> {
  const _id = storedId(workspaceId, projectId);
  const { opened_state_id = null, merged_state_id = null } =
    (await database.collection(pullRequestStateStore).findOne({ _id })) ?? {};
  return { opened_state_id, merged_state_id };
}

/** Events can come out of order, and within one second. A merge is never taken back. */
function isOutdated(known: CodeLink, told: Sighting['link']): boolean {
  if (known.status === 'merged')
    return told.status !== 'merged' || told.reported_at < known.reported_at;
  return told.status !== 'merged' && told.reported_at < known.reported_at;
}

/** An issue is done when one of its requests has been merged and none is still open. */
function nextStateOf(
  tx: ServerTransaction,
  issue: Issue,
  link: CodeLink,
  states: PullRequestStates,
): string | null {
  if (link.status === 'open') return isFinished(tx, issue) ? null : states.opened_state_id;
  const statuses = tx
    .list(CodeLink, { where: { issue_id: issue.id } })
    .flatMap((other) => (other.resolves ? other.status : []));
  if (statuses.includes('open') || statuses.includes('draft')) return null;
  if (!statuses.includes('merged') || tx.get(State, issue.state_id)?.group === 'cancelled')
    return null;
  return link.status === 'merged' || !isFinished(tx, issue) ? states.merged_state_id : null;
}

const linkIssue = defineServerMutation({
  name: 'code_link.report',
  args: z.object({
    connection_id: fields.id,
    issue_id: fields.id,
    link: codeLinkFields,
    states: pullRequestStatesSchema,
  }),
  ...AS_SYSTEM,
  run(tx, { connection_id, issue_id, link, states }) {
    const id = derivedId(CodeLink.name, issue_id, link.url);
    const [issue, known] = [tx.get(Issue, issue_id), tx.get(CodeLink, id)];
    if (!issue || (known ? isOutdated(known, link) : link.status === 'deleted')) return;
    const { project_id } = issue;
    actAsBot(tx, botOf(link.host), project_id, () => {
      const stored = known
        ? tx.update(CodeLink, known, { ...link, author: known.author })
        : tx.create(CodeLink, { ...link, id, issue_id, project_id });
      const isNews = known?.status !== stored.status || !known.resolves;
      const stateId = stored.resolves && isNews && nextStateOf(tx, issue, stored, states);
      if (stateId) moveOrReport(tx, connection_id, issue, stateId);
    });
  },
});

const unlinkIssues = defineServerMutation({
  name: 'code_link.drop',
  args: z.object({ ids: z.array(fields.id) }),
  ...AS_SYSTEM,
  run(tx, { ids }) {
    for (const id of ids) if (tx.get(CodeLink, id)) tx.remove(CodeLink, id);
  },
});

/** Links each sighting to the issues that it names, in whichever running project they are. */
export async function linkSightings(
  services: Services,
  { _id: connection_id, workspace_id, host }: Connection,
  sightings: Sighting[],
): Promise<void> {
  const { tables, pipeline } = services;
  const actor = actorOfBot(botOf(host), workspace_id);
  const running = await tables.list(Project, workspace_id, { where: { archived_at: null } });
  const projects = new Map(running.map(({ id }) => [id, ADMIN] as const));
  const rights = { user_id: actor.user_id, role: ADMIN, projects } as const;
  const reader = new Reader(tables, workspace_id, rights);

  for (const { link, keys, resolvedKeys } of sightings) {
    const named = new Set<string>();
    for (const key of keys) {
      const issue = await issueByKey({ services, reader, workspaceId: workspace_id }, key);
      if (!issue || named.has(issue.id)) continue;
      named.add(issue.id);
      await pipeline.mutate(actor, linkIssue, {
        connection_id,
        issue_id: issue.id,
        link: { ...link, host, resolves: resolvedKeys.includes(key) },
        states: await pullRequestStatesOf(services, workspace_id, issue.project_id),
      });
    }
    if (link.kind !== 'pull_request') continue;
    // Its title or description has been edited, and no longer names these.
    const ids = (await reader.list(CodeLink, { url: link.url }))
      .filter((known) => !named.has(known.issue_id) && known.reported_at < link.reported_at)
      .map(({ id }) => id);
    if (ids.length > 0) await pipeline.mutate(actor, unlinkIssues, { ids });
  }
}
