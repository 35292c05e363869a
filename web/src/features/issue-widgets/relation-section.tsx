import {
  callOf,
  can,
  compareByAge,
  Issue,
  IssueRelation,
  issueSet,
  RELATION_TYPES,
  RELATIONS_SET,
  relationSeenFrom,
  relationType,
  unrelateIssues,
  type RelationType,
} from '@slipway/shared-types';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useChangesOf, useRights, useRows } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { WIDGET_ACTIONS, WIDGET_ROW, WidgetSection } from '../../ui/widget-section';
import { useIssueActions } from '../issues/use-issue-actions';
import { IssueLine } from './issue-marks';

interface Related {
  relation_type: RelationType;
  other: Issue;
}

function useRelated(issueId: string): Related[] {
  const { replica, sets } = useSession().client;
  const outgoing = useRows(IssueRelation, { issue_id: issueId });
  const incoming = useRows(IssueRelation, { related_issue_id: issueId });
  useChangesOf(Issue);

  const seen = [...outgoing, ...incoming]
    .toSorted(compareByAge)
    .map((relation) => relationSeenFrom(relation, issueId));
  useEffect(() => {
    sets.wantEventually(RELATIONS_SET);
    for (const { project_id } of seen) sets.wantEventually(issueSet(project_id));
  });
  return seen.flatMap(({ relation_type, issue_id }) => {
    const other = replica.get(Issue, issue_id);
    return other ? { relation_type, other } : [];
  });
}

interface RelationSectionProps {
  issue: Issue;
  canEdit: boolean;
  action: ReactNode;
}

export function RelationSection({
  issue,
  canEdit,
  action,
}: RelationSectionProps): ReactElement | null {
  const related = useRelated(issue.id);
  const rights = useRights();
  const { perform } = usePerform();
  const { nameOf } = useIssueActions();
  if (related.length === 0) return null;

  function rowOf({ relation_type, other }: Related): ReactElement {
    const canEditOther = can.editProjectWork(rights, other.project_id);
    const call = callOf(unrelateIssues, {
      issue_id: issue.id,
      relation_type,
      issue_ids: [other.id],
    });
    const label = `Relation to ${nameOf(other)} removed`;
    return (
      <li key={other.id} className={WIDGET_ROW}>
        <IssueLine issue={other} />
        {canEdit && canEditOther && (
          <span className={clsx(WIDGET_ACTIONS, '-ms-1.5')}>
            <IconButton
              label={`Remove the relation to ${nameOf(other)}`}
              onClick={() => perform(call, { label, announce: true })}
            >
              <X />
            </IconButton>
          </span>
        )}
      </li>
    );
  }

  return (
    <WidgetSection title="Relations" summary={related.length} actions={action}>
      {relationType.options.map((type) => {
        const { name } = RELATION_TYPES[type];
        const rows = related.filter(({ relation_type }) => relation_type === type).map(rowOf);
        return (
          rows.length > 0 && (
            <li key={type}>
              <p aria-hidden className="bg-app px-3 py-1 text-sm text-second">
                {name}
              </p>
              <ul aria-label={name}>{rows}</ul>
            </li>
          )
        );
      })}
    </WidgetSection>
  );
}
