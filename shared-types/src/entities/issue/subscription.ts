import { z } from 'zod';
import { can } from '../../access/permissions';
import { someIds } from '../../fields';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import type { Transaction } from '../../sync/transaction';
import { inProjectsOf } from '../project/project-policy';
import { Issue } from './issue';
import { changesOf, withSubscribers } from './issue-edit';

/** Following an issue is no edit of it, so it does not count as updated. */
export function addSubscribers(tx: Transaction, issue: Issue, userIds: readonly string[]): void {
  const subscriber_ids = withSubscribers(issue, userIds);
  if (subscriber_ids.length > issue.subscriber_ids.length) {
    tx.put(Issue, { ...issue, subscriber_ids });
  }
}

export const subscribeToIssues = defineMutation({
  name: 'issue.subscribe',
  args: z.strictObject({ ids: someIds, subscribed: z.boolean() }),
  policy: inProjectsOf(Issue, can.readProject),
  needs: ({ ids }) => ids.length > 1 && 'BULK_OPS',
  run(tx, { ids, subscribed }) {
    const { actor_id } = tx.context;
    for (const issue of ids.map((issueId) => tx.read(Issue, issueId))) {
      if (subscribed) addSubscribers(tx, issue, [actor_id]);
      else if (issue.subscriber_ids.includes(actor_id)) {
        const subscriber_ids = issue.subscriber_ids.filter((userId) => userId !== actor_id);
        tx.put(Issue, { ...issue, subscriber_ids });
      }
    }
  },
  undo(done, { subscribed }): MutationCall[] {
    const ids = changesOf(done, Issue).map((change) => change.id);
    return ids.length > 0 ? [callOf(subscribeToIssues, { ids, subscribed: !subscribed })] : [];
  },
});
