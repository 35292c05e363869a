import {
  callOf,
  dependenciesFrom,
  dependenciesOf,
  DEPENDENCY_KINDS,
  Issue,
  relateIssues,
  RELATION_TYPES,
  slackOf,
  unrelateIssues,
  type Dependency,
  type RelationType,
} from '@slipway/shared-types';
import { useSession } from '../../../../data/session-context';
import { usePerform } from '../../../../data/use-perform';
import { useChangesOf } from '../../../../data/use-rows';
import { countOf } from '../../../../ui/count-of';
import type { Linking, TimelineLink } from '../../../../ui/timeline/timeline-links';
import type { LinkEnd } from '../../../../ui/timeline/use-link-drag';
import type { Listing } from '../listing';
import { isOpen } from './issue-dates';
import { useDependencySets } from './use-dependency-sets';

/** By the edge that a line is drawn from, and the edge that it is dropped on. */
const DRAWN_AS = {
  start: { start: 'start_before', end: 'blocked_by' },
  end: { start: 'blocking', end: 'finish_before' },
} satisfies Record<LinkEnd['edge'], Record<LinkEnd['edge'], RelationType>>;

interface IssueDependencies extends Linking {
  /** The violated dependencies of an issue, in words; empty without any. */
  problemsOf(issue: Issue): string;
}

export function useIssueDependencies(
  listing: Listing,
  issues: readonly Issue[],
): IssueDependencies {
  const { context, cursor } = listing;
  const { replica } = useSession().client;
  const { perform } = usePerform();
  // The other end of a dependency may be outside the listing.
  useChangesOf(Issue);
  useDependencySets();

  function nameOf(issueId: string): string {
    const issue = replica.get(Issue, issueId);
    return issue ? context.actions.nameOf(issue) : '';
  }
  const sentence = (issueId: string, type: RelationType, otherId: string): string =>
    `${nameOf(issueId)} ${RELATION_TYPES[type].verb} ${nameOf(otherId)}`;

  function problemOf(dependency: Dependency): string | undefined {
    const { issue_id, relation_type, related_issue_id } = dependency;
    const [first, dependent] = [issue_id, related_issue_id].map((id) => replica.get(Issue, id));
    if (!first || !dependent || !isOpen(first, context) || !isOpen(dependent, context)) return;
    const slack = slackOf(dependency, first, dependent) ?? 0;
    if (slack >= 0) return undefined;
    const verb = DEPENDENCY_KINDS[relation_type].to === 'start' ? 'starts' : 'ends';
    const text = sentence(issue_id, relation_type, related_issue_id);
    return `${text}, which ${verb} ${countOf(-slack, 'day')} too early.`;
  }

  function linkOf(dependency: Dependency): TimelineLink[] {
    const { id, issue_id, relation_type, related_issue_id } = dependency;
    const [from, to] = [issue_id, related_issue_id].map((end) => cursor.placeOf(end));
    if (!from || !to) return [];
    const kind = DEPENDENCY_KINDS[relation_type];
    const text = sentence(issue_id, relation_type, related_issue_id);
    const args = { issue_id, relation_type, issue_ids: [related_issue_id] };
    const remove = (): void =>
      void perform(callOf(unrelateIssues, args), { label: `Removed: ${text}`, announce: true });
    const canEdit = [dependency.project_id, dependency.related_project_id].every(context.canEditIn);
    return [
      {
        id,
        text,
        from: { id: issue_id, index: from.index, edge: kind.from },
        to: { id: related_issue_id, index: to.index, edge: kind.to },
        problem: problemOf(dependency),
        remove: canEdit ? remove : undefined,
      },
    ];
  }

  return {
    problemsOf: ({ id }) =>
      dependenciesOf(replica, id)
        .flatMap((dependency) => problemOf(dependency) ?? [])
        .join(' '),
    linksOf(drawn) {
      const touching = issues
        .slice(...drawn)
        .flatMap(({ id }) => [...dependenciesFrom(replica, id), ...dependenciesOf(replica, id)]);
      return [...new Set(touching)].flatMap(linkOf);
    },
    describe: (from, to) => sentence(from.id, DRAWN_AS[from.edge][to.edge], to.id),
    onLink(from, to) {
      const relation_type = DRAWN_AS[from.edge][to.edge];
      const call = callOf(relateIssues, { issue_id: from.id, relation_type, issue_ids: [to.id] });
      perform(call, { label: sentence(from.id, relation_type, to.id), announce: true });
    },
  };
}
