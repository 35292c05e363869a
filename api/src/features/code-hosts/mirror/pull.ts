import { derivedId, documentName, fields, Issue, LIMITS, Refusal } from '@slipway/shared-types';
import { z } from 'zod';
import { digestOf } from '../../../core/config/secret';
import { cleanHtml } from '../../../core/documents/html-conversion';
import { AS_SYSTEM, defineServerMutation } from '../../../core/pipeline/server-transaction';
import { escapeHtml } from '../../../integrations/importers/escape-html';
import { markdownToHtml } from '../../../integrations/importers/markdown/markdown-to-html';
import { firstLine } from '../../integrations/text';
import { noteError } from '../connections';
import { remoteComment, remoteIssue, type RemoteComment, type RemoteIssue } from './github-api';
import { takeComment, takeIssue, type Pairing } from './mirror-mutations';
import { GITHUB, RepositorySync, type Likeness, type Mirror } from './sync-rows';
import { likenessOf, markdownFrom, markedId, withoutMarker } from './texts';
import { commit, issuesPath, mirrorOfLocal, mirrorOfRemote, type Turn } from './turn';

/** GitHub's lists can lag behind its writes, so each reading starts a little early. */
const OVERLAP_MS = 60_000;

const advance = defineServerMutation({
  name: 'repository_sync.advance',
  args: z.object({
    id: fields.id,
    cursor: z.enum(['issues_up_to', 'comments_up_to']),
    to: fields.instant,
  }),
  ...AS_SYSTEM,
  run(tx, { id, cursor, to }) {
    const sync = tx.get(RepositorySync, id);
    if (sync && sync[cursor] < to) tx.put(RepositorySync, { ...sync, [cursor]: to });
  },
});

interface News {
  known: Mirror | undefined;
  mirror: Pairing;
  /** Whether someone on GitHub has changed this part. */
  hasChanged(part: keyof Likeness): boolean;
}

async function newsOf(
  turn: Turn,
  kind: Mirror['kind'],
  remote_id: number,
  remote: RemoteIssue | RemoteComment,
): Promise<News | undefined> {
  let known = await mirrorOfRemote(turn, kind, remote_id);
  const ownId = markedId(remote.body ?? '');
  const own = !known && ownId ? await mirrorOfLocal(turn, ownId) : undefined;
  // We created it, and the answer was lost. Any other marker has been copied.
  if (own?.kind === kind && own.sent && own.remote_id === null) known = own;

  const agreed = likenessOf(remote);
  const isSame = known?.agreed && JSON.stringify(known.agreed) === JSON.stringify(agreed);
  if (known && (isSame || remote.updated_at < known.agreed_at)) return undefined;
  const sync_id = turn.sync.id;
  return {
    known,
    mirror: {
      sync_id,
      kind,
      local_id: known?.local_id ?? derivedId(sync_id, kind, remote_id),
      remote_id,
      is_from_github: known?.is_from_github ?? true,
      agreed,
      agreed_at: remote.updated_at,
      sent: null,
    },
    hasChanged: (part) => ![known?.agreed?.[part], known?.sent?.[part]].includes(agreed[part]),
  };
}

/** What is older than the sync goes by a name of its own, so that it is not announced as news. */
function dated<Taking extends { name: string }>(
  { sync }: Turn,
  remote: { updated_at: string },
  taking: Taking,
): Taking {
  const isOld = remote.updated_at < before(sync.created_at);
  return isOld ? { ...taking, name: `${taking.name}.backfill` } : taking;
}

async function pullIssue(turn: Turn, remote: RemoteIssue): Promise<void> {
  const { services, sync } = turn;
  const news = remote.pull_request ? undefined : await newsOf(turn, 'issue', remote.number, remote);
  if (!news) return;
  const { known, mirror, hasChanged } = news;
  let html: string | undefined;
  if (hasChanged('body')) {
    html = cleanHtml(markdownToHtml(withoutMarker(remote.body ?? '')));
    mirror.agreed_text = digestOf(markdownFrom(html));
    const issue = await services.tables.get(Issue, sync.workspace_id, mirror.local_id);
    if (issue?.project_id === sync.project_id) {
      await services.documents.replaceHtml(documentName(Issue, issue.id), html, GITHUB.id);
    }
  }
  await commit(turn, dated(turn, remote, takeIssue), {
    mirror,
    remote,
    name: hasChanged('title') ? firstLine(remote.title, LIMITS.name) || 'Untitled' : undefined,
    takes_state: hasChanged('is_closed'),
    description_html: known ? undefined : html,
  });
}

/** A comment is edited only on the side where it was written. */
async function pullComment(turn: Turn, remote: RemoteComment): Promise<void> {
  const number = Number(remote.issue_url.split('/').at(-1));
  const issue = await mirrorOfRemote(turn, 'issue', number);
  const news = issue && (await newsOf(turn, 'comment', remote.id, remote));
  if (!news) return;
  const author = escapeHtml(remote.user?.login ?? 'Someone');
  const heading = `<p><strong>${author}</strong> <a href="${escapeHtml(remote.html_url)}">on GitHub</a>:</p>`;
  const text = heading + markdownToHtml(withoutMarker(remote.body ?? ''));
  await commit(turn, dated(turn, remote, takeComment), {
    mirror: news.mirror,
    issue_id: news.known ? undefined : issue.local_id,
    comment_html: news.mirror.is_from_github ? text : undefined,
  });
}

/** One item that is refused holds up no other. */
function passingOver({ services, sync }: Turn, url: string): (error: unknown) => Promise<void> {
  return async (error) => {
    if (!(error instanceof Refusal) || error.status >= 500) throw error;
    await noteError(services, sync.connection_id, `${url} was not mirrored. ${error.message}`);
  };
}

function before(time: string): string {
  return new Date(Date.parse(time) - OVERLAP_MS).toISOString();
}

/** Takes over what has changed on GitHub since the last turn. */
export async function pull(turn: Turn): Promise<void> {
  const { github, sync } = turn;
  const path = issuesPath(sync);
  let reached = sync.issues_up_to;
  for await (const page of github.changedSince(path, remoteIssue, before(reached), {
    state: 'all',
  })) {
    for (const issue of page) await pullIssue(turn, issue).catch(passingOver(turn, issue.html_url));
    reached = page.at(-1)?.updated_at ?? reached;
    await commit(turn, advance, { id: sync.id, cursor: 'issues_up_to', to: reached });
  }
  const since = before(sync.comments_up_to);
  for await (const page of github.changedSince(`${path}/comments`, remoteComment, since)) {
    for (const one of page) await pullComment(turn, one).catch(passingOver(turn, one.html_url));
    // A later comment may belong to an issue that has not been read yet, so it is read again.
    const last = page.at(-1)?.updated_at ?? reached;
    const to = last < reached ? last : reached;
    await commit(turn, advance, { id: sync.id, cursor: 'comments_up_to', to });
  }
}
