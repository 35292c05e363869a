import {
  addIssue,
  CodeLink,
  Comment,
  compareStates,
  createComment,
  deleteComment,
  derivedId,
  fields,
  LIMITS,
  Issue,
  runMutation,
  State,
  updateComment,
  updateIssue,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { actAsBot } from '../../../core/pipeline/bots';
import {
  AS_SYSTEM,
  defineServerMutation,
  type ServerTransaction,
} from '../../../core/pipeline/server-transaction';
import { isFinished, moveOrReport } from '../move-issue';
import { remoteIssue, type RemoteIssue } from './github-api';
import { GITHUB, Mirror, mirrorFields, mirrorIdOf, RepositorySync, UNPAIRED } from './sync-rows';

/** The start of these mutations' names. What they change is not sent back. */
export const FROM_GITHUB = 'mirror.';

const pairing = mirrorFields.partial().required({ sync_id: true, kind: true, local_id: true });
export type Pairing = z.infer<typeof pairing>;

export function storeMirror(tx: Transaction, given: Pairing): void {
  const id = mirrorIdOf(given.sync_id, given.local_id);
  const known = tx.get(Mirror, id);
  if (known) tx.update(Mirror, known, given);
  else tx.create(Mirror, { id, ...UNPAIRED, is_from_github: false, owed: 0, ...given });
}

/** Stores the pairing in the same commit as the work, unless the sync has been stopped. */
function exchange(
  tx: ServerTransaction,
  mirror: Pairing,
  work: (sync: RepositorySync) => void,
): void {
  const sync = tx.get(RepositorySync, mirror.sync_id);
  if (!sync) return;
  storeMirror(tx, mirror);
  actAsBot(tx, GITHUB, sync.project_id, () => work(sync));
}

function stateFor(tx: Transaction, project_id: string, remote: RemoteIssue): State | undefined {
  const states = tx
    .list(State, { where: { project_id } })
    .filter((state) => !state.replaced_by)
    .sort(compareStates);
  const firstOf = (group: State['group']): State | undefined =>
    states.find((state) => state.group === group);
  if (remote.state === 'open') return firstOf('unstarted') ?? states.find((state) => state.default);
  const isDropped = remote.state_reason === 'not_planned' || remote.state_reason === 'duplicate';
  return (isDropped ? firstOf('cancelled') : undefined) ?? firstOf('completed');
}

function showTwin(tx: Transaction, sync: RepositorySync, issue: Issue, remote: RemoteIssue): void {
  const id = derivedId(CodeLink.name, issue.id, sync.id);
  const link = {
    host: 'github',
    kind: 'issue',
    repository: sync.repository,
    reference: `#${remote.number}`,
    title: remote.title,
    url: remote.html_url,
    author: remote.user?.login ?? '',
    status: remote.state,
    resolves: false,
    reported_at: remote.updated_at,
  } as const;
  const known = tx.get(CodeLink, id);
  if (known) tx.update(CodeLink, known, link);
  else tx.create(CodeLink, { ...link, id, issue_id: issue.id, project_id: issue.project_id });
}

/** Notes how an issue stands on GitHub, and takes over the parts that are named. */
export const takeIssue = defineServerMutation({
  name: `${FROM_GITHUB}issue`,
  args: z.object({
    mirror: pairing,
    remote: remoteIssue,
    name: fields.name.optional(),
    takes_state: z.boolean().optional(),
    /** Given for an issue that is new to us. */
    description_html: fields.textUpTo(LIMITS.documentBytes).optional(),
  }),
  ...AS_SYSTEM,
  run(tx, { mirror, remote, name, takes_state, description_html }) {
    exchange(tx, mirror, (sync) => {
      const { project_id } = sync;
      const id = mirror.local_id;
      const stateId = takes_state ? stateFor(tx, project_id, remote)?.id : undefined;
      if (name && description_html !== undefined) {
        const state = remote.state === 'closed' && { state_id: stateId };
        addIssue(tx, { id, project_id, name, description_html, ...state });
      }
      const issue = tx.get(Issue, id);
      if (issue?.project_id !== project_id) return;
      showTwin(tx, sync, issue, remote);
      if (name && name !== issue.name) runMutation(tx, updateIssue, { id, patch: { name } });
      if (stateId && isFinished(tx, issue) !== (remote.state === 'closed')) {
        moveOrReport(tx, sync.connection_id, issue, stateId);
      }
    });
  },
});

export const takeComment = defineServerMutation({
  name: `${FROM_GITHUB}comment`,
  args: z.object({
    mirror: pairing,
    /** Given for a comment that is new to us. */
    issue_id: fields.id.optional(),
    comment_html: createComment.args.shape.comment_html.optional(),
    is_deleted: z.boolean().optional(),
  }),
  ...AS_SYSTEM,
  run(tx, { mirror, issue_id, comment_html, is_deleted }) {
    exchange(tx, mirror, ({ project_id }) => {
      const id = mirror.local_id;
      const issue = tx.get(Issue, issue_id ?? tx.get(Comment, id)?.issue_id ?? id);
      if (issue?.project_id !== project_id) return;
      if (is_deleted) runMutation(tx, deleteComment, { id });
      if (!comment_html) return;
      if (issue_id) runMutation(tx, createComment, { id, issue_id, comment_html });
      else runMutation(tx, updateComment, { id, patch: { comment_html } });
    });
  },
});

export const noteMirror = defineServerMutation({
  name: `${FROM_GITHUB}note`,
  args: z.object({
    mirror: pairing,
    /** What was owed when the sending began. A later change stays owed. */
    settles: z.int().optional(),
  }),
  ...AS_SYSTEM,
  run(tx, { mirror, settles }) {
    const known = tx.get(Mirror, mirrorIdOf(mirror.sync_id, mirror.local_id));
    storeMirror(tx, known && known.owed === settles ? { ...mirror, owed: 0 } : mirror);
  },
});
