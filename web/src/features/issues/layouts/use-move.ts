import { callOf, Issue, ISSUE_FIELDS, moveIssue, type IssueQuery } from '@slipway/shared-types';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { toast } from '../../../ui/toast';
import { useIssueActions } from '../use-issue-actions';
import type { ViewOptions } from '../use-view-options';
import type { Section } from './sections';

export interface Move {
  issueId: string;
  fromKey: string;
  to: Section;
  /** The gap that the issue goes into: 0 is above the section's first issue. */
  gap: number;
}

export function isManuallyOrdered(query: IssueQuery): boolean {
  return query.order_by === 'sort_order';
}

/** Moves an issue, as a drop or a key asks. The function returns whether it did. */
export function useMove({ query, change }: ViewOptions): (move: Move) => boolean {
  const { replica } = useSession().client;
  const { perform } = usePerform();
  const actions = useIssueActions();

  function offerManualOrder(): void {
    toast({
      kind: 'info',
      key: 'manual-order',
      message: 'Issues can be rearranged only in manual order',
      action: { label: 'Order manually', run: () => change({ order_by: undefined }) },
    });
  }

  return ({ issueId, fromKey, to, gap }) => {
    const issue = replica.get(Issue, issueId);
    if (!issue) return false;
    const [above, below] = [to.issues[gap - 1], to.issues[gap]];
    const isInPlace = above?.id === issueId || below?.id === issueId;
    const neighbours =
      isManuallyOrdered(query) && !isInPlace ? { after_id: above?.id, before_id: below?.id } : {};
    const name = actions.nameOf(issue);

    if (to.key === fromKey) {
      if (isInPlace || to.issues.length === 0) return false;
      if (isManuallyOrdered(query)) {
        return perform(callOf(moveIssue, { id: issueId, ...neighbours }), {
          label: `${name} moved`,
        });
      }
      offerManualOrder();
      return false;
    }

    const edit =
      query.group_by &&
      ISSUE_FIELDS[query.group_by].regroup?.(fromKey, to.key, {
        rows: replica,
        project_id: issue.project_id,
      });
    if (!edit || !to.takesIssues) return false;
    return perform(callOf(moveIssue, { id: issueId, ...edit, ...neighbours }), {
      label: `${name} moved to ${to.heading.label}`,
      announce: true,
    });
  };
}
