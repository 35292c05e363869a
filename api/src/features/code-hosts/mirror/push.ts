import { Comment, documentName, Issue, LIMITS, Member, State } from '@slipway/shared-types';
import { z } from 'zod';
import { digestOf } from '../../../core/config/secret';
import { escapeHtml } from '../../../integrations/importers/escape-html';
import { firstLine } from '../../integrations/text';
import { noteError } from '../connections';
import { GitHubError, remoteComment, remoteIssue } from './github-api';
import { noteMirror, takeIssue, type Pairing } from './mirror-mutations';
import { Mirror, UNPAIRED, type Likeness } from './sync-rows';
import { likenessOf, markdownFrom, markedBody } from './texts';
import { commit, issuesPath, mirrorOfLocal, type Turn } from './turn';

/** These are about one issue or comment, and would be the same at every try. */
const FINAL_STATUSES = new Set([404, 410, 422]);

function pairingOf({ sync_id, kind, local_id }: Mirror, patch: Partial<Pairing> = {}): Pairing {
  return { sync_id, kind, local_id, ...patch };
}

function announce(turn: Turn, mirror: Mirror, sent: Likeness): Promise<void> {
  return commit(turn, noteMirror, { mirror: pairingOf(mirror, { sent }) });
}

async function pushIssue(turn: Turn, mirror: Mirror): Promise<void> {
  const { services, sync, github } = turn;
  const { workspace_id } = sync;
  const issue = await services.tables.get(Issue, workspace_id, mirror.local_id);
  if (issue?.project_id !== sync.project_id) return;
  const name = documentName(Issue, issue.id);
  const markdown = markdownFrom((await services.documents.htmlOf([name])).get(name) ?? '');
  const group = (await services.tables.get(State, workspace_id, issue.state_id))?.group;
  const state = group === 'completed' || group === 'cancelled' ? 'closed' : 'open';
  const [title, body] = [issue.name, markedBody(markdown, issue.id)];
  const wanted = likenessOf({ title, body, state });
  const agreed_text = digestOf(markdown);
  let { agreed, remote_id } = mirror;

  async function send(method: string, path: string, patch: object, sent: Likeness): Promise<void> {
    await announce(turn, mirror, sent);
    const remote = await github.call(method, path, remoteIssue, patch);
    // The answer may hold somebody's edit of another part, which the next reading has to notice.
    [agreed, remote_id] = [sent, remote.number];
    const patched = { agreed, remote_id, agreed_text, agreed_at: remote.updated_at, sent: null };
    await commit(turn, takeIssue, { mirror: pairingOf(mirror, patched), remote });
  }

  if (remote_id === null) {
    await send('POST', issuesPath(sync), { title, body }, { ...wanted, is_closed: false });
  }
  if (!agreed) return;
  const isRenamed = title !== firstLine(agreed.title, LIMITS.name);
  const isRewritten = agreed_text !== mirror.agreed_text && wanted.body !== agreed.body;
  const reason = group === 'cancelled' ? 'not_planned' : 'completed';
  const patch = {
    ...(isRenamed && { title }),
    ...(isRewritten && { body }),
    ...(wanted.is_closed !== agreed.is_closed && {
      state,
      state_reason: wanted.is_closed ? reason : 'reopened',
    }),
  };
  if (Object.keys(patch).length === 0) return;
  await send('PATCH', `${issuesPath(sync)}/${remote_id}`, patch, {
    title: isRenamed ? title : agreed.title,
    body: isRewritten ? wanted.body : agreed.body,
    is_closed: wanted.is_closed,
  });
}

async function pushComment(turn: Turn, mirror: Mirror): Promise<void> {
  const { services, sync, github } = turn;
  const { workspace_id } = sync;
  const ownPath = `${issuesPath(sync)}/comments/${mirror.remote_id}`;
  const comment = await services.tables.get(Comment, workspace_id, mirror.local_id);
  if (!comment) {
    if (mirror.remote_id === null) return;
    await github.call('DELETE', ownPath, z.unknown()).catch((error: unknown) => {
      if (!(error instanceof GitHubError) || error.status !== 404) throw error;
    });
    return commit(turn, noteMirror, { mirror: pairingOf(mirror, UNPAIRED) });
  }
  const number = (await mirrorOfLocal(turn, comment.issue_id))?.remote_id;
  if (!number || comment.project_id !== sync.project_id) return;
  const author = await services.tables.get(Member, workspace_id, comment.actor);
  const heading = `<p><strong>${escapeHtml(author?.display_name ?? 'Someone')}</strong> in Slipway:</p>`;
  const body = markedBody(markdownFrom(heading + comment.comment_html), comment.id);
  const agreed = likenessOf({ body });
  if (agreed.body === mirror.agreed?.body) return;
  await announce(turn, mirror, agreed);
  const remote = await (mirror.remote_id === null
    ? github.call('POST', `${issuesPath(sync)}/${number}/comments`, remoteComment, { body })
    : github.call('PATCH', ownPath, remoteComment, { body }));
  const patch = { agreed, remote_id: remote.id, agreed_at: remote.updated_at, sent: null };
  await commit(turn, noteMirror, { mirror: pairingOf(mirror, patch) });
}

/** Sends what has changed here. Issues go first, as their comments need their numbers. */
export async function push(turn: Turn): Promise<void> {
  const { services, sync } = turn;
  const owed = await services.tables.find(
    Mirror,
    { sync_id: sync.id, owed: { $gt: 0 }, workspace_id: sync.workspace_id },
    { sort: { kind: -1, owed: 1 } },
  );
  for (const mirror of owed) {
    try {
      await (mirror.kind === 'issue' ? pushIssue : pushComment)(turn, mirror);
    } catch (error) {
      if (!(error instanceof GitHubError && FINAL_STATUSES.has(error.status))) throw error;
      const sentence = `A change of ${mirror.kind === 'issue' ? 'an issue' : 'a comment'} was not sent to ${sync.repository}.`;
      await noteError(services, sync.connection_id, `${sentence} ${error.message}`);
    }
    await commit(turn, noteMirror, {
      mirror: pairingOf(mirror, { sent: null }),
      settles: mirror.owed,
    });
  }
}
