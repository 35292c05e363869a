import {
  callOf,
  Issue,
  IssueRelation,
  LIMITS,
  relateIssues,
  RELATION_TYPES,
  storedRelation,
  updateIssue,
  type Project,
  type RelationType,
  type RowSource,
} from '@slipway/shared-types';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights } from '../../data/use-rows';
import { useIssueActions } from '../issues/use-issue-actions';
import { canWorkIn } from '../projects/use-can-work';
import type { IssueChoice } from './issue-picker';

interface IssueChoices {
  parent: IssueChoice;
  subIssue: IssueChoice;
  relation(type: RelationType): IssueChoice;
}

function isUnder(rows: RowSource, issue: Issue, ancestor: Issue): boolean {
  let above = issue.parent_id;
  for (let depth = 0; above && above !== ancestor.id && depth < LIMITS.nesting; depth += 1) {
    above = rows.get(Issue, above)?.parent_id ?? null;
  }
  return above === ancestor.id;
}

/** What the issue picker can be opened for. */
export function useIssueChoices(subject: Issue): IssueChoices {
  const { replica } = useSession().client;
  const { perform } = usePerform();
  const { nameOf } = useIssueActions();
  const rights = useRights();
  const name = nameOf(subject);
  const searches = (project: Project): boolean => project.id === subject.project_id;

  const nest = (child: Issue, parent: Issue): boolean =>
    perform(callOf(updateIssue, { id: child.id, patch: { parent_id: parent.id } }), {
      label: `${nameOf(child)} put under ${nameOf(parent)}`,
    });

  return {
    parent: {
      title: `Set the parent of ${name}`,
      subject,
      searches,
      obstacleTo(other) {
        if (other.id === subject.parent_id) return 'Its parent';
        return isUnder(replica, other, subject) ? `Under ${name}` : undefined;
      },
      onChoose: (other) => nest(subject, other),
    },
    subIssue: {
      title: `Add a sub-issue to ${name}`,
      subject,
      searches,
      obstacleTo(other) {
        if (other.parent_id === subject.id) return 'Added';
        return isUnder(replica, subject, other) ? `Above ${name}` : undefined;
      },
      onChoose: (other) => nest(other, subject),
    },
    relation: (relation_type) => ({
      title: `${name} ${RELATION_TYPES[relation_type].verb}…`,
      subject,
      searches: (project) => canWorkIn(rights, project),
      obstacleTo(other) {
        const wanted = storedRelation(subject.id, relation_type, other.id);
        const standing = replica.get(IssueRelation, wanted.id);
        if (!standing) return undefined;
        return standing.issue_id === wanted.issue_id ? 'Added' : 'Related the other way';
      },
      onChoose: (other) =>
        perform(
          callOf(relateIssues, { issue_id: subject.id, relation_type, issue_ids: [other.id] }),
          {
            label: `${name} ${RELATION_TYPES[relation_type].verb} ${nameOf(other)}`,
          },
        ),
    }),
  };
}
